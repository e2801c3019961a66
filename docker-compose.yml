services:
  cinco:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env}
      CINCO_DAILY_SEED: ${CINCO_DAILY_SEED:-}
      CINCO_BACKUPS: ${CINCO_BACKUPS:-}
      CINCO_LOG: ${CINCO_LOG:-}
      CINCO_METRICS: ${CINCO_METRICS:-}
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    healthcheck:
      test: ["CMD", "cinco", "health"]
      interval: 1m
      timeout: 15s
      start_period: 1m
    logging:
      driver: local

  # A live copy of the database in another place. COMPOSE_PROFILES=replica in .env turns it on.
  replica:
    profiles: [replica]
    image: litestream/litestream:0.5.10
    command: replicate
    user: "10001"
    env_file:
      - path: replica.env # CINCO_REPLICA, and the store's credentials
        required: false
    environment:
      CINCO_DB: /data/cinco.db
    volumes:
      - data:/data
      - ./deploy/litestream.yml:/etc/litestream.yml:ro
    depends_on:
      - cinco
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
