services:
  cinco:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env}
      CINCO_DAILY_SEED: ${CINCO_DAILY_SEED:-}
      CINCO_BACKUPS: ${CINCO_BACKUPS:-}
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

volumes:
  data:
