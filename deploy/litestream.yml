# Litestream's settings, for the Compose profile `replica`.
# Deleted data stays in the store for the retention and one interval: seven days, as in the backups.
snapshot:
  interval: 24h
  retention: 144h

dbs:
  - path: ${CINCO_DB}
    replica:
      url: ${CINCO_REPLICA}
