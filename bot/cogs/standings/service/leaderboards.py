"""Reading the leaderboards."""

from functools import partial
from typing import NamedTuple

from bot.cogs.standings import codes, storage
from bot.cogs.standings.service import ladders
from bot.cogs.standings.service.ladders import LADDERS, REPORTED_GAMES
from bot.cogs.standings.storage import RankingQuery, Standing
from bot.core.codes import Period
from bot.core.service import Caller, Page, StepwiseRead, calendar, variants
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, places, players
from bot.core.storage.places import Place
from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal

_PREVIOUS_PERIODS: dict[str, str] = {"last week": Period.WEEK, "last month": Period.MONTH}
PERIODS = ("today", "week", "last week", "month", "last month", "season", "all")
PAGE_SIZE = 8
PODIUM = 3
_FULL_PODIUMS = 2  # An overview's other leaderboards show only their leader, to fit a phone.
_MAX_PODIUMS = 8
MINIMUM_GAMES = storage.MINIMUM_GAMES


class Query(NamedTuple):
    """Which leaderboard is wanted. Whatever is None gets a default."""

    mode: str | None = None  # a mode's key, or a language's code
    ladder: str | None = None
    period: str | None = None
    season: int | None = None


class FullQuery(NamedTuple):
    """A query with its defaults filled in, which names exactly one leaderboard."""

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
    mode: str
    ladder: str
    period: str
    season: int
    page: Page[RankedRow]
    own: RankedRow | None
    recounting: bool
    more_tied: int = 0  # players who tie with the page's last row, but whom an overview leaves out


class LeaderboardContext(NamedTuple):
    season: int  # the current one
    has_history: bool
    excluded: bool
    reader_name: str
    modes: list[str]  # the modes that have a leaderboard here


def context(db: Db, caller: Caller) -> LeaderboardContext:
    return LeaderboardContext(
        season=_current_season(db, caller),
        has_history=storage.any_in(db, caller.place_id) or bool(_reported_in(db, caller.place_id)),
        excluded=caller.id in players.excluded(db, caller.place_id),
        reader_name=caller.name,
        modes=_available_modes(db, caller),
    )


def ranking(db: Db, caller: Caller, query: Query, page: int = 0) -> Ranking:
    """Return one leaderboard. If no mode is given, use the first that has players."""
    _check_ranked(query.mode)
    ladder = query.ladder or codes.DAILY
    modes = _modes(ladder, query.mode, _available_modes(db, caller))
    if not modes and query.mode in REPORTED_GAMES:
        raise Refusal("Self-reported results have no such leaderboard.")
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
    _check_ranked(query.mode)
    played = _available_modes(db, caller)
    wanted = [
        (mode, ladder)
        for ladder in ladders.in_order()
        for mode in _modes(ladder, query.mode, played)
    ]
    if query.mode in (None, *LANGUAGES):
        wanted = _in_servers_order(places.get(db, caller.place_id), wanted)
    first = MODES[played[0]].language
    wanted.sort(
        key=lambda pair: 2 if pair[0] in REPORTED_GAMES else MODES[pair[0]].language is not first
    )
    podiums: list[Ranking] = []
    for pair in wanted:
        size = PODIUM if len(podiums) < _FULL_PODIUMS else 1
        choice = _fill_defaults(db, caller, query, *pair)
        if choice.mode in REPORTED_GAMES and query.mode != choice.mode:
            if choice.ladder != codes.DAILY:
                continue
            if not query.period:  # It has no seasons, and its old results would stay for ever.
                choice = choice._replace(period=Period.MONTH)
        podium = yield from _podium(db, caller, choice, size)
        if podium.page.items:
            podiums.append(podium)
        if len(podiums) == _MAX_PODIUMS:
            break
        yield
    return podiums


def period_of(query: Query) -> str:
    """Return the period that a query's leaderboard covers, which may not be the one asked for."""
    ladder = LADDERS[query.ladder or codes.DAILY]
    default = Period.TODAY if ladder.runs_on else Period.SEASON
    period = Period.SEASON if query.season else query.period or default
    # Of a reported game's running figures, only each player's best is kept.
    not_kept = period == Period.SEASON or (ladder.runs_on and period != Period.TODAY)
    if not ladder.has_periods or (query.mode in REPORTED_GAMES and not_kept):
        return Period.ALL
    return period


def has_leaderboard(key: str, ladder: str | None) -> bool:
    if ladder is None:
        return any(has_leaderboard(key, each) for each in LADDERS)
    if key in REPORTED_GAMES:
        return ladder in REPORTED_GAMES[key].ladders
    return LADDERS[ladder].is_for(MODES[key])


def _check_ranked(wanted: str | None) -> None:
    if wanted and wanted not in LANGUAGES and not has_leaderboard(wanted, None):
        raise Refusal("That game is unranked, so it has no leaderboard.")


def _current_season(db: Db, caller: Caller) -> int:
    place = places.get(db, caller.place_id)
    return place.season_on(calendar.today(place, caller.now))


def _available_modes(db: Db, caller: Caller) -> list[str]:
    """Return the modes of the server's own language, and any others that have ranked here."""
    place = places.get(db, caller.place_id)
    keys = {mode.variant(LANGUAGES[place.language]).key for mode in MODES.values()}
    for ladder in LADDERS.values():
        keys.update(ladder.modes_played(db, place.id))
    ours = variants.in_order(keys, variants.language_of(db, caller), place.games[0])
    return ours + _reported_in(db, place.id)


def _reported_in(db: Db, place_id: int) -> list[str]:
    return [key for key, game in REPORTED_GAMES.items() if game.any_in(db, place_id)]


def _in_servers_order(place: Place, wanted: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Put the dailies' leaderboards in the server's order, without those that it doesn't play."""
    of_dailies = [code for code, ladder in LADDERS.items() if ladder.follows_dailies]
    dailies = [
        (mode, ladder)
        for ladder in of_dailies
        for base in (*place.games, *REPORTED_GAMES)
        for mode, its_ladder in wanted
        if its_ladder == ladder and (mode if mode in REPORTED_GAMES else MODES[mode].base) == base
    ]
    return dailies + [(mode, ladder) for mode, ladder in wanted if ladder not in of_dailies]


def _modes(ladder: str, wanted: str | None, played: list[str]) -> list[str]:
    """Return the modes that have this ladder. `wanted` is a mode's key or a language's code."""
    if wanted in LANGUAGES:
        ours = (key for key in played if key not in REPORTED_GAMES)
        keys = [key for key in ours if MODES[key].language.code == wanted]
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
        more_tied = storage.count_at_least(db, caller.place_id, source, score) - size
    return top._replace(page=Page(rows, 0, more=False), more_tied=more_tied)


def _ranking(db: Db, caller: Caller, choice: FullQuery, number: int, size: int) -> Ranking:
    place_id, source = caller.place_id, _source(db, caller, choice)
    page = fetch_page(partial(storage.page, db, place_id, source), number, size)
    ranks = storage.ranks(db, place_id, source, page.items, page.number * size)
    rows = [RankedRow(ranks[standing.score], standing) for standing in page.items]
    own_row = None
    if own := storage.of_player(db, place_id, source, caller.id):
        rank = ranks.get(own.score) or storage.count_above(db, place_id, source, own.score) + 1
        own_row = RankedRow(rank, own)
    recounting = LADDERS[choice.ladder].is_recounting(db, place_id)
    return Ranking(*choice, Page(rows, page.number, page.more), own_row, recounting)


def _source(db: Db, caller: Caller, choice: FullQuery) -> RankingQuery:
    mode, ladder, period, season = choice
    day = today = calendar.today_in(db, caller.place_id, caller.now)
    if period in _PREVIOUS_PERIODS:
        period = _PREVIOUS_PERIODS[period]
        day = calendar.days_around(today, period).start - 1
    ordinal = calendar.periods(day, season)[period]
    if mode in REPORTED_GAMES:
        return REPORTED_GAMES[mode].source(ladder, period, ordinal, today)
    return LADDERS[ladder].source(mode, period, ordinal, today)
