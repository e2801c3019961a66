"""Work that falls due with time or is too long for one transaction.

It is all read from the database, so a restart misses none.
"""

from collections.abc import Callable, Mapping

from bot.enums import OutboxKind
from bot.services import cards, champions, privacy, recaps, reminders
from bot.services.common import calendar
from bot.services.contests import lifecycle, ratings
from bot.services.history import importing, streaks
from bot.services.moderation import sanctions
from bot.services.play import ending
from bot.services.standings import scoring
from bot.storage import Db, contests, games, jobs, outbox, places
from bot.storage import privacy as stored
from bot.storage.jobs import Job
from bot.storage.lists import word_lists
from bot.storage.outbox import Priority
from bot.storage.places import Place
from bot.storage.reminders import due as due_reminders

RETENTION = 30 * calendar.DAY

_BATCH_SIZE = 20
# Each does a little, and returns where to go on from, or None when it has finished.
_CHORES: dict[str, Callable[[Db, Job, int], int | None]] = {
    ratings.REPLAY: ratings.replay_step,
    scoring.RECOUNT: scoring.recount_step,
    sanctions.RELIST: sanctions.apply_exclusion_step,
    importing.SETTLE: importing.apply_step,
    streaks.CARRY: streaks.carry_step,
    privacy.ERASE: privacy.erase_step,
}


def step(db: Db, now: int) -> bool:
    """Do a little, so that guesses get their turn between steps. False when nothing is left."""
    if overdue_contests := contests.overdue(db, now, 1):
        lifecycle.close(db, overdue_contests[0], now)
    elif overdue_games := games.overdue(db, now, _BATCH_SIZE):
        for game in overdue_games:  # read again, since ending one can end its rival
            ending.end_if_overdue(db, games.get(db, game.id) or game, now)
    elif turning := places.due(db, now, 1):
        _turn_day(db, turning[0], now)
    elif due := due_reminders(db, now, _BATCH_SIZE):
        for reminder in due:
            reminders.fall_due(db, reminder, now)
    elif job := jobs.first(db):
        jobs.advance(db, job, _CHORES[job.kind](db, job, now))
    elif removed := places.removed_before(db, now - RETENTION):
        stored.erase_some_of_place(db, removed)
    else:
        return False
    return True


def _turn_day(db: Db, place: Place, now: int) -> None:
    today = calendar.today(place, now)
    if place.recap_channel_id:
        (cards if place.cards else recaps).turn_day(db, place, now)
    champions.update_holders(db, place, now)
    recapped = max(place.recapped_day, today - 1)
    places.update(db, place.id, recapped_day=recapped, day_ends_at=calendar.end_of(place, today))


def pass_over(db: Db) -> None:
    """After a failure, so that one chore can't hold up the rest."""
    if job := jobs.first(db):
        jobs.put(db, job, wake=False)


def has_chores(db: Db) -> bool:
    return jobs.first(db) is not None


def tidy(db: Db, now: int) -> None:
    stored.forget_attempts(db, now)
    importing.drop_lapsed(db, now)
    for place_id in word_lists.places_with_replaced(db):
        word_lists.drop_unneeded(db, place_id, calendar.today(places.get(db, place_id), now))


def joined(db: Db, server_id: int, welcome_channel_id: int | None) -> None:
    if welcome_channel_id and not places.get(db, server_id).welcomed:
        outbox.enqueue(
            db,
            OutboxKind.WELCOME,
            place_id=server_id,
            subject_id=welcome_channel_id,
            queue=welcome_channel_id,
            priority=Priority.LIVE,
        )
    places.update(db, server_id, installed=True, welcomed=True, removed_at=None)


def removed(db: Db, server_id: int, now: int) -> None:
    places.update(db, server_id, installed=False, removed_at=now)


def reconcile(db: Db, welcome_channels: Mapping[int, int | None], now: int) -> None:
    """Catch up with joins and removals that happened while the bot was off."""
    present, known = set(welcome_channels), places.installed(db)
    for server_id in present - known:
        joined(db, server_id, welcome_channels[server_id])
    for server_id in known - present:
        removed(db, server_id, now)
