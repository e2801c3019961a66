# Alert rules for Prometheus, which must scrape CINCO_METRICS as the job `cinco`.
groups:
  - name: cinco
    rules:
      - alert: CincoOffline
        expr: up{job="cinco"} == 0 or cinco_shards{state="connected"} == 0 or cinco_shards{state="disconnected"} > 0
        for: 5m
        annotations:
          summary: Cinco is stopped, or a shard is not connected to Discord.
      - alert: CincoIsUnhealthy
        expr: cinco_healthy == 0
        for: 15m
        annotations:
          summary: The database, a job or a post has a fault. `cinco health` says which.
      - alert: CincoRepliesFail
        expr: increase(cinco_failed_replies_total[15m]) > 5
        annotations:
          summary: Replies are failing. The log has each traceback.
      - alert: CincoRepliesAreLate
        expr: rate(cinco_late_replies_total[10m]) > 0.05 * sum without (command) (rate(cinco_reply_seconds_count[10m]))
        for: 10m
        annotations:
          summary: Over one reply in twenty takes two seconds or more.
      - alert: CincoJobsFail
        expr: cinco_jobs_failing > 0
        for: 15m
        annotations:
          summary: The job "{{ $labels.kind }}" keeps failing. `cinco health` says why.
      - alert: CincoOutboxIsBehind
        expr: sum without (kind) (cinco_outbox) > 1000
        for: 30m
        annotations:
          summary: Posts are queuing faster than Discord takes them.
      - alert: CincoIsRateLimited
        expr: increase(cinco_rate_limits_total[10m]) > 100
        annotations:
          summary: Discord answers many requests with 429, and bans an address at 10,000 in ten minutes.
      - alert: CincoBackupIsOld
        expr: cinco_backup_age_seconds > 36 * 3600
        for: 30m
        annotations:
          summary: There has been no backup for a day and a half.
      - alert: CincoLoginsAreLow
        expr: cinco_logins_left < 60
        annotations:
          summary: Cinco keeps logging in to Discord, and will soon have to wait.
