"""The running bot's heartbeat, and what it remembers between starts."""

from bot.core.service.calendar import HOUR, MINUTE
from bot.core.storage import Db, jobs, meta
from bot.engine import pluralize

HEARTBEAT_SECONDS = 15
_HEARTBEAT, _LOGINS, _SYNCED = "heartbeat", "logins", "synced commands"
_FREE_LOGINS = 5  # This many logins in an hour need no pause.
_MAX_NAMED = 10
_MAX_PAUSE = 15 * MINUTE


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
    """Return a report that names the jobs that keep failing, or None if there are none."""
    lines = [
        f"  '{job.kind}' (place {job.place_id}, subject {job.subject_id}), "
        f"{pluralize(job.failures, 'failure')}: {job.error}"
        for job in jobs.failing(db, _MAX_NAMED)
    ]
    heading = "These jobs are failing. Cinco retries them, and its log has the details:"
    return "\n".join([heading, *lines]) if lines else None


def login_pause(db: Db, now: int) -> int:
    """Return the seconds to wait before connecting. Discord resets a token at 1,000 a day."""
    recent = _logins(db, now)
    if len(recent) < _FREE_LOGINS:
        return 0
    pause = min(_MAX_PAUSE, 15 * 2 ** (len(recent) - _FREE_LOGINS))
    return max(0, recent[-1] + pause - now)


def record_login(db: Db, now: int) -> None:
    meta.put(db, _LOGINS, " ".join(map(str, [*_logins(db, now), now])))


def synced_commands(db: Db) -> str:
    return meta.get(db, _SYNCED)


def record_sync(db: Db, digest: str) -> None:
    meta.put(db, _SYNCED, digest)


def _logins(db: Db, now: int) -> list[int]:
    return [when for when in map(int, meta.get(db, _LOGINS).split()) if now - HOUR < when <= now]
