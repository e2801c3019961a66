"""This module follows a server's life: adding the bot, each new day, and erasure after removal."""

from collections.abc import Mapping

from bot.enums import JobKind, OutboxKind, Priority
from bot.services import cards, champions, mornings, recaps, seasons
from bot.services.common import calendar
from bot.storage import Db, games, jobs, outbox, places, privacy, sql
from bot.storage.jobs import Job

RETENTION = 30 * calendar.DAY


def joined(db: Db, server_id: int, welcome_channel_id: int | None) -> None:
    if (channel_id := welcome_channel_id) and not places.get(db, server_id).welcomed:
        outbox.enqueue(
            db, OutboxKind.WELCOME, server_id, channel_id, queue=channel_id, priority=Priority.LIVE
        )
    places.update(db, server_id, installed=True, welcomed=True, removed_at=None)
    jobs.cancel(db, JobKind.ERASE_SERVER, server_id)
    jobs.schedule(db, Job(JobKind.START_DAY, server_id))


def removed(db: Db, server_id: int, now: int) -> None:
    places.update(db, server_id, installed=False, removed_at=now)
    jobs.schedule(db, Job(JobKind.ERASE_SERVER, server_id, due_at=now + RETENTION))


def postpone_erasure(db: Db, server_id: int, now: int) -> None:
    """Keep a removed server's data for the whole period again, because it is still in use."""
    if job := jobs.find(db, JobKind.ERASE_SERVER, server_id):
        jobs.schedule(db, job.again_at(now + RETENTION))


def sync(db: Db, welcome_channels: Mapping[int, int | None], now: int) -> None:
    """Catch up with joins and removals that happened while the bot was off."""
    present, known = set(welcome_channels), places.installed(db)
    for server_id in present - known:
        joined(db, server_id, welcome_channels[server_id])
    for server_id in known - present:
        removed(db, server_id, now)


def start_day_step(db: Db, job: Job, now: int) -> Job | None:
    """Begin a server's day with its card, champions and morning ping, and again at midnight."""
    place = places.get(db, job.place_id)
    if place.removed_at or not (place.recap_channel_id or place.champion_role_id):
        return None
    today = calendar.today(place, now)
    if place.recap_channel_id:
        (cards if place.cards else recaps).start_day(db, place, now)
    seasons.start_day(db, place, now)
    champions.update_holders(db, place, now)
    mornings.start_day(db, place, now)
    places.update(db, place.id, recapped_day=max(place.recapped_day, today - 1))
    return job.again_at(calendar.end_of(place, today))


def erase_step(db: Db, job: Job, now: int) -> Job | None:
    """Erase some of a removed server's data, unless people still play there by command alone."""
    for newest in games.of_place(db, job.place_id, 1, before=sql.HIGHEST_ID):
        if (kept_until := newest.started_ms // 1000 + RETENTION) > now:
            return job.again_at(kept_until)
    return job if privacy.erase_some_of_place(db, job.place_id) else None
