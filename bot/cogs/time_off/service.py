from typing import NamedTuple

from bot.cogs.streaks.service import recounting
from bot.core.codes import Forgiveness
from bot.core.service import Caller, calendar
from bot.core.storage import Db, forgiven_days, players
from bot.errors import Refusal

AT_ONCE, IN_A_YEAR = 14, 30
_YEAR = 365


class TimeOff(NamedTuple):
    today: int
    coming: list[int]
    left: int


def current(db: Db, caller: Caller) -> TimeOff:
    today = calendar.today_in(db, caller.place_id, caller.now)
    taken = _taken(db, caller, today)
    return TimeOff(today, sorted(day for day in taken if day > today), IN_A_YEAR - len(taken))


def declare(db: Db, caller: Caller, first: int, count: int) -> None:
    """Forgive some coming days wherever the caller plays."""
    today = calendar.today_in(db, caller.place_id, caller.now)
    if first <= today:
        raise Refusal("Time off can begin tomorrow at the earliest.")
    days = range(first, first + count)
    total = _taken(db, caller, today).union(days)
    if len(total) > IN_A_YEAR:
        raise Refusal("That would make more than {most} days off in a year.", most=IN_A_YEAR)
    if any(total.issuperset(range(day, day + AT_ONCE + 1)) for day in total):
        raise Refusal("That would make more than {most} days off in a row.", most=AT_ONCE)
    players.save_name(db, caller.place_id, caller.id, caller.name)
    for place_id, its_today in _todays(db, caller).items():
        for day in range(max(first, its_today + 1), days.stop):
            forgiven_days.add(db, place_id, caller.id, day, Forgiveness.TIME_OFF)
        recounting.recount_player(db, place_id, caller.id, its_today)


def cancel(db: Db, caller: Caller) -> None:
    for place_id, today in _todays(db, caller).items():
        forgiven_days.forget_later(db, place_id, caller.id, today, Forgiveness.TIME_OFF)
        recounting.recount_player(db, place_id, caller.id, today)


def _todays(db: Db, caller: Caller) -> dict[int, int]:
    return {id_: calendar.today_in(db, id_, caller.now) for id_ in players.places_of(db, caller.id)}


def _taken(db: Db, caller: Caller, today: int) -> set[int]:
    """Return the days off that are still to come, or less than a year ago."""
    return {
        day
        for place_id in players.places_of(db, caller.id)
        for day, cause in forgiven_days.between(
            db, place_id, caller.id, today - _YEAR + 1, today + _YEAR
        ).items()
        if cause == Forgiveness.TIME_OFF
    }
