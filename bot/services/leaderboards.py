"""The public rankings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine import MODES, Refusal
from bot.services import Caller, Page, calendar, dailies, scoring
from bot.services.calendar import Period
from bot.services.paging import fetch_page
from bot.storage import Db, places, players, standings
from bot.storage.standings import Source, Standing

PAGE_SIZE = 10
PODIUM = 3


class Ladder(StrEnum):
    DAILY = "daily"
    STREAK = "streak"
    PRACTICE = "practice"
    DUEL = "duel"


class Query(NamedTuple):
    mode: str | None = None
    ladder: str | None = None
    period: str | None = None
    season: int | None = None


class Ranked(NamedTuple):
    rank: int
    standing: Standing


@dataclass(frozen=True, slots=True)
class Ranking:
    mode: str
    ladder: str
    period: str
    season: int
    page: Page[Ranked]
    own: Ranked | None
    caller_excluded: bool


def ranking(db: Db, caller: Caller, query: Query, page: int = 0) -> Ranking:
    """One board. Without a game, it is that of the first game that has players."""
    ladder = query.ladder or Ladder.DAILY
    modes = _modes(ladder, query.mode)
    if not modes:
        raise Refusal("Greens and Endless have a practice board only.")
    found = (_ranking(db, caller, mode, ladder, query, page, PAGE_SIZE) for mode in modes)
    first = next(found)
    return first if first.page.items else next((r for r in found if r.page.items), first)


def overview(db: Db, caller: Caller, query: Query) -> list[Ranking]:
    """The top of every board that has players: this season's, or failing that all time's."""
    podiums = [
        _ranking(db, caller, mode, ladder, query, 0, PODIUM)
        for ladder in Ladder
        for mode in _modes(ladder, query.mode)
    ]
    podiums = [podium for podium in podiums if podium.page.items]
    seasonal = any(podium.period == Period.SEASON for podium in podiums)
    if seasonal or query.period or query.season or places.get(db, caller.place_id).season == 1:
        return podiums
    return overview(db, caller, query._replace(period=Period.ALL))


def _modes(ladder: str, wanted: str | None) -> list[str]:
    modes = MODES if ladder == Ladder.PRACTICE else dailies.GAMES
    return [mode for mode in modes if wanted in (None, mode)]


def _ranking(
    db: Db, caller: Caller, mode: str, ladder: str, query: Query, number: int, size: int
) -> Ranking:
    place = places.get(db, caller.place_id)
    season = query.season or place.season
    if not 1 <= season <= place.season:
        raise Refusal(f"There is no season {season}. This is season {place.season}.")
    period = _period(ladder, query)
    source = _source(db, place.id, mode, ladder, period, calendar.today(place, caller.now), season)
    page = fetch_page(lambda *span: standings.page(db, place.id, source, *span), number, size)

    def rank_of(standing: Standing) -> Ranked:
        return Ranked(standings.count_above(db, place.id, source, standing.score) + 1, standing)

    rows: list[Ranked] = []
    for position, standing in enumerate(page.items, start=page.number * size + 1):
        if rows and rows[-1].standing.score == standing.score:
            rows.append(Ranked(rows[-1].rank, standing))
        else:  # only a tie that began on an earlier page needs counting
            rows.append(Ranked(position, standing) if rows or position == 1 else rank_of(standing))
    own = next((row for row in rows if row.standing.player_id == caller.id), None)
    if own is None and (standing_of_caller := standings.of_player(db, place.id, source, caller.id)):
        own = rank_of(standing_of_caller)
    excluded = caller.id in players.excluded(db, place.id)
    return Ranking(mode, ladder, period, season, Page(rows, page.number, page.more), own, excluded)


def _period(ladder: str, query: Query) -> str:
    if ladder == Ladder.DUEL:
        return Period.ALL
    if query.season:
        return Period.SEASON
    return query.period or (Period.TODAY if ladder == Ladder.STREAK else Period.SEASON)


def _source(
    db: Db, place_id: int, mode: str, ladder: str, period: str, today: int, season: int
) -> Source:
    ordinal = calendar.periods(today, season)[period]
    match ladder:
        case Ladder.DAILY:
            return standings.daily_points(mode, period, ordinal)
        case Ladder.STREAK if period == Period.TODAY:
            return scoring.current_streaks(db, place_id, mode, today)
        case Ladder.STREAK:
            return standings.streaks(mode, period, ordinal)
        case Ladder.PRACTICE:
            return standings.practice(mode, period, ordinal, MODES[mode].loss_cost)
        case _:
            return standings.duels(mode)
