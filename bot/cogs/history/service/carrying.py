"""Carrying live streaks over from an import: players' to our Wordle, and the group's."""

from bot.cogs.history import codes
from bot.cogs.history.codes import ImportState
from bot.cogs.history.readers.games import WORDLE, puzzle_on
from bot.cogs.history.storage import imports, reported
from bot.cogs.history.storage.imports import Import
from bot.cogs.streaks import storage as streaks_storage
from bot.cogs.streaks.service import recounting
from bot.cogs.streaks.storage import Streak, StreakKey
from bot.core.service import Caller, audit, calendar, listeners
from bot.core.storage import Db, jobs, places
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member
from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal

_BATCH_SIZE = 40


def may_carry(db: Db, found: Import, now: int) -> bool:
    place = places.get(db, found.place_id)
    today = calendar.today(place, now)
    return (
        found.state == ImportState.DONE
        and calendar.today(place, found.at) == today
        and not imports.any_carried(db, place.id)
        # Without a live streak, the server's one chance to carry over would be wasted.
        and bool(
            reported.any_streak_through(db, place.id, puzzle_on(calendar.date_of(today - 1)))
            or group_streak(db, found, today - 1)
        )
    )


def group_streak(db: Db, found: Import, day: int) -> int:
    """Return the group's streak at the end of a day, going by an import's latest recap.

    The recap may be from a little earlier, if somebody's result shows a win on each day since.
    """
    puzzle = puzzle_on(calendar.date_of(day))
    since = range(found.group_puzzle + 1, puzzle + 1)
    if found.group_streak and all(reported.anyone_won(db, found.place_id, each) for each in since):
        return max(0, found.group_streak + puzzle - found.group_puzzle)
    return 0


def carry(db: Db, caller: Caller, import_id: int) -> None:
    found = imports.get(db, import_id)
    if not (found and found.place_id == caller.place_id and may_carry(db, found, caller.now)):
        raise Refusal("Streaks can be carried over only once, and only on the day of an import.")
    imports.update(db, found.id, carried=True)
    jobs.schedule(db, Job(codes.CARRY_STREAKS, found.place_id, found.id))
    audit.record(db, caller, codes.CARRIED)


def carry_step(db: Db, job: Job, now: int) -> Job | None:
    """Carry over the next few players' streaks. `job.progress` is the last player's id."""
    found = imports.get(db, job.subject_id)
    if not (found and found.state == ImportState.DONE):
        return None
    if imports.has_entries(db, found.id):  # its results are still going in
        return job.again_at(now + 10)
    place = places.get(db, job.place_id)
    yesterday = calendar.today(place, found.at) - 1
    mode = MODES["wordle"].variant(LANGUAGES[place.language]).key
    if not job.progress:
        streaks_storage.carry_server_streak(
            db, place.id, group_streak(db, found, yesterday), yesterday
        )
        listeners.today_changed(db, place.id, now)
    player_ids = reported.players_after(db, place.id, job.progress, _BATCH_SIZE)
    for player_id in player_ids:
        totals = reported.totals(db, Member(place.id, player_id), WORDLE)
        # As of yesterday, so that today isn't counted in both games.
        ahead = totals.latest - puzzle_on(calendar.date_of(yesterday))
        if 0 <= ahead < totals.streak:
            key = StreakKey(place.id, player_id, mode)
            streaks_storage.carry(db, key, Streak(yesterday, totals.streak - ahead))
            recounting.recount(db, key, yesterday)
    return job.continue_from(player_ids[-1]) if player_ids else None


def take_back_some(db: Db, found: Import, now: int) -> bool:
    """Remove some carried streaks. Return False if none were left, which allows a new carry."""
    streaks_storage.carry_server_streak(db, found.place_id, 0, 0)
    listeners.today_changed(db, found.place_id, now)
    taken = streaks_storage.delete_some_carried(db, found.place_id, _BATCH_SIZE // 4)
    for key, day in taken:
        recounting.recount(db, key, day)
    imports.update(db, found.id, carried=bool(taken))
    return bool(taken)
