"""Finding the milestones that players reached in one day's dailies."""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.storage import Standing
from bot.cogs.streaks import storage as streaks_storage
from bot.cogs.streaks.storage import StreakKey
from bot.core.codes import Period
from bot.core.service import StepwiseRead, calendar
from bot.core.service.calendar import DAY
from bot.core.storage import Db, players
from bot.core.storage.places import Place

STREAK_MILESTONES = (365, 100, 30, 7)
MAX_MILESTONES = 3

_NAMED = 5


class MilestoneKind(Enum):
    RECORD = auto()  # a streak has become the longest that the server has ever had
    STREAK = auto()
    FIRST_WIN = auto()


class Milestone(NamedTuple):
    kind: MilestoneKind
    names: list[str]  # of the first few players who reached it
    players: int
    mode: str = ""
    days: int = 0


def of_day(db: Db, place: Place, day: int, modes: list[str]) -> StepwiseRead[list[Milestone]]:
    """Return a day's greatest milestones in those dailies."""
    queries = {mode: streaks_storage.longest_query(mode, Period.TODAY, day) for mode in modes}
    leaders = {
        m: top for m in modes for top in standings_storage.page(db, place.id, queries[m], 1, 0)
    }
    records = {mode: _new_record(db, place.id, mode, day, top) for mode, top in leaders.items()}
    found = [
        _reached(db, place.id, day, MilestoneKind.RECORD, mode, days)
        for mode, days in records.items()
        if days
    ]
    for days, mode in product(STREAK_MILESTONES, leaders):
        if leaders[mode].score < days:
            continue
        yield
        milestone = _reached(db, place.id, day, MilestoneKind.STREAK, mode, days)
        if milestone.players and days != records[mode]:
            found.append(milestone)
    yield
    # A day either side allows for a daily that was finished late, and for a change of time zone.
    since, until = calendar.end_of(place, day - 1) - DAY, calendar.end_of(place, day) + DAY
    if winners := streaks_storage.first_winners(db, place.id, day, since=since, until=until):
        names = [players.name(db, place.id, winner) for winner in winners[:_NAMED]]
        found.append(Milestone(MilestoneKind.FIRST_WIN, names, len(winners)))
    return found[:MAX_MILESTONES]


def _reached(
    db: Db, place_id: int, day: int, kind: MilestoneKind, mode: str, days: int
) -> Milestone:
    """Return the milestone of the players whose streak came to just that length on a day."""
    source = standings_storage.with_score(
        streaks_storage.longest_query(mode, Period.TODAY, day), days
    )
    names = [standing.name for standing in standings_storage.page(db, place_id, source, _NAMED, 0)]
    return Milestone(
        kind, names, standings_storage.count_at_least(db, place_id, source, days), mode, days
    )


def _new_record(db: Db, place_id: int, mode: str, day: int, leader: Standing) -> int | None:
    """Return the length of the streak that passed the server's old record on a day, if one did.

    It goes on to set a record every day after that, which is no news.
    """
    days, key = int(leader.score), StreakKey(place_id, leader.player_id, mode)
    old_record_day = streaks_storage.first_day_reached(db, place_id, mode, days - 1)
    if old_record_day is None or old_record_day >= streaks_storage.before(db, key, day).day:
        return None
    return None if streaks_storage.was_exceeded(db, place_id, mode, days - 1, before=day) else days
