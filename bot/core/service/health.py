"""The running bot's heartbeat, and what it remembers between starts."""

from math import ceil

from bot.core.service.calendar import DAY
from bot.core.storage import Db, jobs, meta, outbox
from bot.engine import pluralize

HEARTBEAT_SECONDS = 15
_HEARTBEAT, _LOGINS, _SYNCED = "heartbeat", "logins", "synced commands"
# Discord resets a token at 1,000 logins a day, by all shards together. Ours come from a stock
# that is refilled at a steady rate, so no day has more than 100 + 864.
_LOGIN_STOCK, _SECONDS_PER_LOGIN = 100, 100
_MAX_NAMED = 10
_POST_FAILURES = 3  # Fewer may be only a dropped request.


def record_heartbeat(db: Db, now: int, *, connected: bool) -> None:
    meta.put(db, _HEARTBEAT, f"{now} {int(connected)}")


def fault(db: Db, now: int) -> str | None:
    """Return what is wrong with the running bot, if anything. A heartbeat proves it can write."""
    when, connected = map(int, (meta.get(db, _HEARTBEAT) or "0 0").split())
    if not connected:
        return "Cinco is running, but not connected to Discord."
    if now - when > 3 * HEARTBEAT_SECONDS:
        return f"Cinco hasn't been able to write to its database for {now - when} s."
    return failing_jobs(db)


def failing_jobs(db: Db) -> str | None:
    """Return a report that names the jobs and posts that keep failing, if there are any."""
    lines = [
        f"  '{job.kind}' (place {job.place_id}, subject {job.subject_id}), "
        f"{pluralize(job.failures, 'failure')}: {job.error}"
        for job in jobs.failing(db, _MAX_NAMED)
    ] + [
        f"  sending '{entry.kind}' (place {entry.place_id}, subject {entry.subject_id}), "
        f"{pluralize(entry.failures, 'failure')}"
        for entry in outbox.failing(db, _POST_FAILURES, _MAX_NAMED)
    ]
    heading = "These jobs are failing. Cinco retries them, and its log has the details:"
    return "\n".join([heading, *lines]) if lines else None


def login_pause(db: Db, now: int, logins: int = _LOGIN_STOCK // 2) -> int:
    """Return the seconds until that many logins are in stock, by default enough for all shards."""
    return max(0, _restocked_at(db, now) - now - (_LOGIN_STOCK - logins) * _SECONDS_PER_LOGIN)


def logins_left(db: Db, now: int) -> int:
    return _LOGIN_STOCK - ceil((_restocked_at(db, now) - now) / _SECONDS_PER_LOGIN)


def take_login(db: Db, now: int) -> int:
    """Count one shard's login and return 0, or return the seconds to wait before asking again."""
    pause = login_pause(db, now, 1)
    if not pause:
        meta.put(db, _LOGINS, str(_restocked_at(db, now) + _SECONDS_PER_LOGIN))
    return pause


def synced_commands(db: Db) -> str:
    return meta.get(db, _SYNCED)


def record_sync(db: Db, digest: str) -> None:
    meta.put(db, _SYNCED, digest)


def _restocked_at(db: Db, now: int) -> int:
    """Return when the stock of logins will be full again."""
    when = max(map(int, meta.get(db, _LOGINS).split()), default=0)  # earlier releases kept a list
    return when if now < when < now + DAY else now  # Any later, and the clock has been put back.
