"""A server's life: adding the bot, removing it, and erasure some time after that."""

from collections.abc import Mapping

from bot.core import codes
from bot.core.codes import HIGHEST_ID
from bot.core.service import calendar, listeners
from bot.core.storage import Db, blocks, erasure, games, jobs, places
from bot.core.storage.jobs import Job

RETENTION = 30 * calendar.DAY


def only_public_channel(db: Db, place_id: int) -> int | None:
    """Return the home channel if the server keeps public replies to it, or else None."""
    place = places.get(db, place_id)
    return place.home_channel_id if place.quiet_elsewhere else None


def joined(db: Db, server_id: int, welcome_channel_id: int | None) -> None:
    is_new = not places.get(db, server_id).welcomed
    places.update(db, server_id, installed=True, welcomed=True, removed_at=None)
    jobs.cancel(db, codes.ERASE_SERVER, server_id)
    for listener in listeners.SERVER_JOINED:
        listener(db, server_id, welcome_channel_id if is_new else None)


def removed(db: Db, server_id: int, now: int) -> None:
    places.update(db, server_id, installed=False, removed_at=now)
    jobs.schedule(db, Job(codes.ERASE_SERVER, server_id, due_at=now + RETENTION))


def unblock(db: Db, discord_id: int, now: int) -> bool:
    """Lift a block, if there is one. A server then has the whole period to add the bot again."""
    if was_blocked := blocks.remove(db, discord_id):
        postpone_erasure(db, discord_id, now)
    return was_blocked


def postpone_erasure(db: Db, server_id: int, now: int) -> None:
    """Keep a removed server's data for the whole period again, because it is still in use."""
    if job := jobs.find(db, codes.ERASE_SERVER, server_id):
        jobs.schedule(db, job.again_at(now + RETENTION))


def sync(db: Db, welcome_channels: Mapping[int, int | None], now: int) -> tuple[set[int], set[int]]:
    """Catch up with joins and removals that happened while the bot was off, and return both."""
    present, known = welcome_channels.keys() - blocks.everyone(db), places.installed(db)
    for server_id in present - known:
        joined(db, server_id, welcome_channels[server_id])
    for server_id in known - present:
        removed(db, server_id, now)
    return present - known, known - present


def erase_step(db: Db, job: Job, now: int) -> Job | None:
    """Erase some of a removed server's data, unless people still play there by command alone."""
    if blocks.has(db, job.place_id):  # Blocking deletes nothing.
        return job.again_at(now + RETENTION)
    for newest in games.of_place(db, job.place_id, 1, before=HIGHEST_ID):
        if (kept_until := newest.started_ms // 1000 + RETENTION) > now:
            return job.again_at(kept_until)
    return job if erasure.erase_some_of_place(db, job.place_id) else None
