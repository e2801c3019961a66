"""Forgiving days, for a place or for one player, and having the streaks recounted."""

from typing import NamedTuple

from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.streaks import codes, storage
from bot.cogs.streaks.service import reading, recounting
from bot.core.codes import Forgiveness, Outcome
from bot.core.service import Caller, Page, audit, calendar, listeners
from bot.core.service.paging import slice_page
from bot.core.storage import Db, forgiven_days, jobs, places
from bot.core.storage.forgiven_days import EVERYONE as EVERYONE
from bot.core.storage.jobs import Job
from bot.errors import Refusal

_DAYS_A_PAGE = 25  # A menu has room for this many.
_PLAYERS_A_STEP = 40


class ListedDay(NamedTuple):
    day: int
    forgiven: bool
    missed: bool  # by the player or, for a whole server, by everyone


class Forgiven(NamedTuple):
    streaks: dict[str, int]  # by mode
    recounting: bool  # if so, the streaks are not yet final


def days(db: Db, caller: Caller, player_id: int, page: int) -> Page[ListedDay]:
    """Return a page of days to choose from, from today backwards."""
    place_id = caller.place_id
    today = calendar.today_in(db, place_id, caller.now)
    found = slice_page(range(today, 0, -1), page, _DAYS_A_PAGE)
    forgiven = forgiven_days.between(db, place_id, player_id, found.items[-1], found.items[0])
    modes = storage.lengths(db, place_id, player_id)

    unfinished = (Outcome.TIMED_OUT, Outcome.UNPLAYED)

    def played(day: int) -> bool:
        if player_id == EVERYONE:
            return play_storage.anyone_played(db, place_id, day)
        attempts = (play_storage.attempt(db, place_id, player_id, mode, day) for mode in modes)
        return any(
            game and game.kind == GameKind.DAILY and game.outcome not in unfinished
            for game in attempts
        )

    listed = [
        ListedDay(day, day in forgiven, day < today and not played(day)) for day in found.items
    ]
    return Page(listed, found.number, found.more)


def is_forgiven(db: Db, caller: Caller, player_id: int, day: int) -> bool:
    return bool(forgiven_days.between(db, caller.place_id, player_id, day, day))


def forgive(
    db: Db, caller: Caller, player_id: int, day: int, reason: str | None, *, undo: bool
) -> Forgiven:
    """Forgive a day for a player or for `EVERYONE`, or undo that."""
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    if not 1 <= day <= today:
        raise Refusal(
            "Pick a number from 1 to {today}. Today's daily is number {today}.", today=today
        )
    if undo and not forgiven_days.remove(db, place.id, player_id, day):
        raise Refusal("That day is not forgiven.")
    if not (undo or forgiven_days.add(db, place.id, player_id, day, Forgiveness.MODERATOR)):
        raise Refusal("That day is forgiven already.")
    action = codes.UNFORGIVE if undo else codes.FORGIVE
    audit.record(db, caller, action, subject_id=player_id or None, reason=reason, day=day)
    return _recount(db, caller, player_id, day)


def forgive_days(db: Db, caller: Caller, player_id: int, span: range, *, undo: bool) -> Forgiven:
    """Forgive several days, or take back those of them that a moderator forgave."""
    place_id, first, last = caller.place_id, span[0], span[-1]
    causes = forgiven_days.between(db, place_id, player_id, first, last)
    for day in span:
        if not undo:
            forgiven_days.add(db, place_id, player_id, day, Forgiveness.MODERATOR)
        elif causes.get(day) == Forgiveness.MODERATOR:
            forgiven_days.remove(db, place_id, player_id, day)
    action = codes.UNFORGIVE_DAYS if undo else codes.FORGIVE_DAYS
    audit.record(db, caller, action, subject_id=player_id or None, first=first, last=last)
    return _recount(db, caller, player_id, first)


def _recount(db: Db, caller: Caller, player_id: int, day: int) -> Forgiven:
    place_id = caller.place_id
    if player_id == EVERYONE:
        listeners.optional_days_changed(db, place_id, day, caller.now)
        return Forgiven({}, recounting=True)
    finished = recounting.recount_player(db, place_id, player_id, day)
    listeners.today_changed(db, place_id, caller.now)
    current = reading.of_player(
        db, place_id, player_id, calendar.today_in(db, place_id, caller.now)
    )
    return Forgiven({mode: each.length for mode, each in current.items()}, not finished)


def recount_everyone(db: Db, place_id: int, first_day: int, now: int) -> None:
    """Have all of a place's streaks worked out again, from a day onwards."""
    jobs.schedule(db, Job(codes.RECOUNT_EVERYONE, place_id, first_day))


def recount_everyone_step(db: Db, job: Job, now: int) -> Job | None:
    """Recount the next few players' streaks. `job.progress` is the last player's id."""
    first_day, player_id, dailies = job.subject_id, job.progress, 0
    for _ in range(_PLAYERS_A_STEP):
        theirs = storage.next_player(db, job.place_id, player_id)
        if not theirs:
            listeners.today_changed(db, job.place_id, now)
            return None
        player_id = theirs[0].player_id
        dailies += sum(recounting.recount(db, key, first_day) for key in theirs)
        if dailies >= recounting.BATCH_SIZE:
            break
    return job.continue_from(player_id)
