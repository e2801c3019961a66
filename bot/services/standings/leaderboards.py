"""This module reads the leaderboards."""

from functools import partial
from typing import NamedTuple

from bot.engine import GAMES, LANGUAGES, MODES, NYT, USUAL_LENGTH
from bot.enums import ContestKind, GameKind, JobKind, Ladder, Period
from bot.errors import Refusal
from bot.history.results import puzzle_on
from bot.services.common import Caller, Page, StepwiseRead, calendar, variants
from bot.services.common.paging import fetch_page
from bot.storage import Db, jobs, places, players, ratings, standings, streaks, tournaments
from bot.storage.history import nyt
from bot.storage.places import Place
from bot.storage.standings import RankingQuery, Standing

MINIMUM_GAMES, MINIMUM_OPPONENTS = standings.MINIMUM_GAMES, ratings.MINIMUM_OPPONENTS
# This maps "last week" and "last month" to their kind of period.
_PREVIOUS_PERIODS: dict[str, str] = {"last week": Period.WEEK, "last month": Period.MONTH}
PERIODS = ("today", "week", "last week", "month", "last month", "season", "all")
PAGE_SIZE = 10
PODIUM = 3
_FULL_PODIUMS = 2  # An overview's other leaderboards show only their leader, to fit a phone.
_MAX_PODIUMS = 8


class Query(NamedTuple):
    """A query says which leaderboard is wanted. Whatever is None gets a default."""

    mode: str | None = None  # a mode's key, or a language's code
    ladder: str | None = None
    period: str | None = None
    season: int | None = None


class FullQuery(NamedTuple):
    """A full query has its defaults filled in, and so names exactly one leaderboard."""

    mode: str
    ladder: str
    period: str
    season: int


class RankedRow(NamedTuple):
    rank: int
    standing: Standing

    @property
    def has_won(self) -> bool:
        """Return whether the player has won anything, without which they hold no rank."""
        return self.standing.wins > 0


class Ranking(NamedTuple):
    """A ranking is one page of one leaderboard, with the caller's own row."""

    mode: str
    ladder: str
    period: str
    season: int
    page: Page[RankedRow]
    own: RankedRow | None
    recounting: bool
    more_tied: int = 0  # players who tie with the page's last row, but whom an overview leaves out


class LeaderboardContext(NamedTuple):
    """The context is what a reader needs to make sense of a leaderboard, above all an empty one."""

    season: int  # the current one
    has_history: bool
    excluded: bool
    reader_name: str
    has_tournaments: bool
    modes: list[str]  # the modes that have a leaderboard here


def context(db: Db, caller: Caller) -> LeaderboardContext:
    return LeaderboardContext(
        season=_current_season(db, caller),
        has_history=standings.any_in(db, caller.place_id) or nyt.any_in(db, caller.place_id),
        excluded=caller.id in players.excluded(db, caller.place_id),
        reader_name=caller.name,
        has_tournaments=bool(tournaments.latest(db, caller.place_id, 1)),
        modes=_available_modes(db, caller),
    )


def ranking(db: Db, caller: Caller, query: Query, page: int = 0) -> Ranking:
    """Return one leaderboard. If no mode is given, use the first that has players."""
    ladder = query.ladder or Ladder.DAILY
    modes = _modes(ladder, query.mode, _available_modes(db, caller))
    if not modes and query.mode == NYT:
        raise Refusal("Reported results have no duels and no nonstop games.")
    if not modes:
        raise Refusal("That game only has a practice leaderboard.")
    found = (
        _ranking(db, caller, _fill_defaults(db, caller, query, mode, ladder), page, PAGE_SIZE)
        for mode in modes
    )
    first = next(found)
    return first if first.page.items else next((r for r in found if r.page.items), first)


def overview(db: Db, caller: Caller, query: Query) -> StepwiseRead[list[Ranking]]:
    """Return the top of each leaderboard on which somebody has won."""
    played = _available_modes(db, caller)
    wanted = [(mode, ladder) for ladder in Ladder for mode in _modes(ladder, query.mode, played)]
    if query.mode in (None, *LANGUAGES):
        wanted = _in_servers_order(places.get(db, caller.place_id), wanted)
    first = MODES[played[0]].language
    wanted.sort(key=lambda pair: (pair[0] == NYT, MODES[pair[0]].language is not first))
    podiums: list[Ranking] = []
    for pair in wanted:
        size = PODIUM if len(podiums) < _FULL_PODIUMS else 1
        podium = yield from _podium(db, caller, _fill_defaults(db, caller, query, *pair), size)
        if podium.page.items:
            podiums.append(podium)
        if len(podiums) == _MAX_PODIUMS:
            break
        yield
    return podiums


def period_of(query: Query) -> str:
    """Return the period that a query's leaderboard covers, which may not be the one asked for."""
    default = Period.TODAY if query.ladder == Ladder.STREAK else Period.SEASON
    period = Period.SEASON if query.season else query.period or default
    # Reported results have no seasons, and only each player's longest streak is kept.
    not_kept = period == Period.SEASON or (query.ladder == Ladder.STREAK and period != Period.TODAY)
    if query.ladder == Ladder.DUEL or (query.mode == NYT and not_kept):
        return Period.ALL
    return period


def has_leaderboard(key: str, ladder: str | None) -> bool:
    mode = MODES[key]
    if key == NYT:
        return ladder not in (Ladder.DUEL, Ladder.NONSTOP)
    if ladder in (None, Ladder.PRACTICE):
        return True
    return mode.base in GAMES and (ladder == Ladder.DUEL or mode.length == USUAL_LENGTH)


def _current_season(db: Db, caller: Caller) -> int:
    place = places.get(db, caller.place_id)
    return place.season_on(calendar.today(place, caller.now))


def _available_modes(db: Db, caller: Caller) -> list[str]:
    """Return the modes of the server's own language, and any others that have ranked here."""
    home = LANGUAGES[places.get(db, caller.place_id).language]
    keys = {mode.variant(home).key for mode in MODES.values()}
    for kind in (GameKind.DAILY, GameKind.PRACTICE, ContestKind.NONSTOP):
        keys.update(standings.modes_ranked(db, caller.place_id, kind))
    keys.update(ratings.modes(db, caller.place_id))
    if nyt.any_in(db, caller.place_id):
        keys.add(NYT)
    first = places.get(db, caller.place_id).games[0]
    return variants.in_order(keys, variants.language_of(db, caller), first)


def _in_servers_order(place: Place, wanted: list[tuple[str, Ladder]]) -> list[tuple[str, Ladder]]:
    """Put the dailies' leaderboards in the server's order, without those that it doesn't play."""
    of_dailies = (Ladder.DAILY, Ladder.STREAK)
    dailies = [
        (mode, ladder)
        for ladder in of_dailies
        for base in (*place.games, NYT)
        for mode, its_ladder in wanted
        if its_ladder == ladder and MODES[mode].base == base
    ]
    return dailies + [(mode, ladder) for mode, ladder in wanted if ladder not in of_dailies]


def _modes(ladder: str, wanted: str | None, played: list[str]) -> list[str]:
    """Return the modes that have this ladder. `wanted` is a mode's key or a language's code."""
    if wanted in LANGUAGES:
        keys = [key for key in played if MODES[key].language.code == wanted]
        keys = keys or variants.dailies_in(LANGUAGES[wanted])
    else:
        keys = [wanted] if wanted else played
    return [key for key in keys if has_leaderboard(key, ladder)]


def _fill_defaults(db: Db, caller: Caller, query: Query, mode: str, ladder: str) -> FullQuery:
    current = _current_season(db, caller)
    season = query.season or current
    if not 1 <= season <= current:
        raise Refusal(
            "There is no season {asked}. This is season {now}.", asked=season, now=current
        )
    if query.season and query.period not in (None, Period.SEASON):
        raise Refusal("Choose a season or a period, but not both.")
    period = period_of(query._replace(mode=mode, ladder=ladder))
    return FullQuery(mode, ladder, period, season)


def _podium(db: Db, caller: Caller, choice: FullQuery, size: int) -> StepwiseRead[Ranking]:
    """Return a leaderboard's first few winners, and how many more tie with the last of them."""
    top = _ranking(db, caller, choice, 0, size)
    rows = [row for row in top.page.items if row.has_won]
    more_tied = 0
    if len(rows) == size and top.page.more:
        yield
        source, score = _source(db, caller, choice), rows[-1].standing.score
        more_tied = standings.count_at_least(db, caller.place_id, source, score) - size
    return top._replace(page=Page(rows, 0, more=False), more_tied=more_tied)


def _ranking(db: Db, caller: Caller, choice: FullQuery, number: int, size: int) -> Ranking:
    place_id, source = caller.place_id, _source(db, caller, choice)

    def rank_of(standing: Standing) -> int:
        return standings.count_above(db, place_id, source, standing.score) + 1

    page = fetch_page(partial(standings.page, db, place_id, source), number, size)
    # A tie may have begun on an earlier page, so the top row's rank has to be counted.
    ranks = {top.score: rank_of(top) for top in page.items[:1]}
    for position, standing in enumerate(page.items, start=page.number * size + 1):
        ranks.setdefault(standing.score, position)
    rows = [RankedRow(ranks[standing.score], standing) for standing in page.items]
    own = standings.of_player(db, place_id, source, caller.id)
    replay = jobs.find(db, JobKind.REPLAY_RATINGS, place_id)
    own_row = RankedRow(ranks.get(own.score) or rank_of(own), own) if own else None
    recounting = choice.ladder == Ladder.DUEL and replay is not None
    return Ranking(*choice, Page(rows, page.number, page.more), own_row, recounting)


def _source(db: Db, caller: Caller, choice: FullQuery) -> RankingQuery:
    mode, ladder, period, season = choice
    today = calendar.today(places.get(db, caller.place_id), caller.now)
    day = today
    if period in _PREVIOUS_PERIODS:
        period = _PREVIOUS_PERIODS[period]
        day = calendar.days_around(today, period).start - 1
    ordinal = calendar.periods(day, season)[period]
    if mode == NYT:
        return _nyt_query(ladder, period, ordinal, today)
    match ladder:
        case Ladder.DAILY:
            return standings.daily_points(mode, period, ordinal)
        case Ladder.STREAK if period == Period.TODAY:
            return streaks.ranking_query(mode, today)
        case Ladder.STREAK:
            return standings.streaks(mode, period, ordinal)
        case Ladder.NONSTOP:
            return standings.nonstop_points(mode, period, ordinal)
        case Ladder.PRACTICE:
            return standings.practice(mode, period, ordinal, MODES[mode].loss_cost)
        case _:
            return ratings.ranking_query(mode)


def _nyt_query(ladder: str, period: str, ordinal: int, today: int) -> RankingQuery:
    shift = puzzle_on(calendar.date_of(0))  # from our days' numbers to the Times's
    if ladder == Ladder.STREAK:
        return nyt.streaks(today - 1 + shift if period == Period.TODAY else None)
    first = calendar.days_of(period, ordinal).start + shift
    return (nyt.points if ladder == Ladder.DAILY else nyt.averages)(period, first)
