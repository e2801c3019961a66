"""Reading tournaments' tables, for their own screens and for the daily card."""

from functools import partial
from typing import NamedTuple

from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.storage import Standing
from bot.cogs.tournaments import storage
from bot.cogs.tournaments.codes import TournamentState
from bot.cogs.tournaments.service import scores
from bot.cogs.tournaments.storage import Tournament as Tournament
from bot.core.service import Caller, Page, StepwiseRead, calendar
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, places
from bot.errors import Refusal

LEADERS = 3

_LISTED = 6
_ROWS, _ROWS_OF_A_LONG_ONE, _LONG = 10, 3, 31  # A long tournament's days fill a message sooner.


class TableRow(NamedTuple):
    rank: int
    player_id: int
    name: str
    points: int
    days: dict[int, int]  # their points by day
    dropped: set[int]


class TeamRow(NamedTuple):
    rank: int
    role_id: int
    points: int


class TournamentTable(NamedTuple):
    tournament: Tournament
    today: int
    starts_at: int
    ends_at: int
    page: Page[TableRow]
    teams: list[TeamRow]
    own: TableRow | None = None
    own_team: int | None = None
    more_tied: int = 0  # players beyond the page who tie with its last row
    winners: int = 0  # how many share first place, in a final


def listed(db: Db, caller: Caller, page: int) -> tuple[int, Page[Tournament]]:
    """Return today's number, and a page of the server's tournaments."""
    today = calendar.today_in(db, caller.place_id, caller.now)
    return today, fetch_page(partial(storage.latest, db, caller.place_id), page, _LISTED)


def find(db: Db, caller: Caller, tournament_id: int) -> Tournament:
    found = storage.get(db, tournament_id)
    if not found or found.place_id != caller.place_id or found.state == TournamentState.CANCELLED:
        raise Refusal("That tournament has been cancelled.")
    return found


def table(db: Db, caller: Caller, tournament_id: int, page: int) -> StepwiseRead[TournamentTable]:
    """Return a page of a tournament's table, with the caller's own row."""
    tournament = find(db, caller, tournament_id)
    size = _ROWS if len(tournament.days) <= _LONG else _ROWS_OF_A_LONG_ONE
    found = yield from read(db, tournament, caller.now, size, page)
    yield
    source = storage.ranking_query(tournament.id)
    own = standings_storage.of_player(db, caller.place_id, source, caller.id)
    return found._replace(
        own=_row(db, tournament, _rank(db, tournament, own), own) if own else None,
        own_team=storage.team_of(db, tournament.id, caller.id),
    )


def overview(
    db: Db, caller: Caller, tournament_id: int
) -> StepwiseRead[tuple[TournamentTable, list[TableRow]]]:
    """Return a table's first page, and the caller's row between the next better and next worse."""
    found = yield from table(db, caller, tournament_id, 0)
    tournament, source = found.tournament, storage.ranking_query(tournament_id)
    yield
    own = standings_storage.of_player(db, caller.place_id, source, caller.id)
    if not (own and found.own):
        return found, []
    above = found.own.rank - 2
    below = standings_storage.count_at_least(db, caller.place_id, source, own.score)
    at = partial(standings_storage.page, db, caller.place_id, source, 1)
    near = [*(at(above) if above >= 0 else []), own, *at(below)]
    yield
    return found, [_row(db, tournament, _rank(db, tournament, each), each) for each in near]


def current(
    db: Db, place_id: int, now: int, days_back: int = 0
) -> StepwiseRead[list[TournamentTable]]:
    """Return the leaders of each unfinished tournament that ends no more than `days_back` ago."""
    since, found = calendar.today_in(db, place_id, now) - days_back, []
    for tournament in storage.ending_from(db, place_id, since):
        if tournament.state == TournamentState.RUNNING:
            found.append((yield from read(db, tournament, now, LEADERS)))  # noqa: PERF401
    return sorted(found, key=lambda each: each.tournament.id)


def read(
    db: Db, tournament: Tournament, now: int, size: int, number: int = 0
) -> StepwiseRead[TournamentTable]:
    place, source = places.get(db, tournament.place_id), storage.ranking_query(tournament.id)
    page = fetch_page(partial(standings_storage.page, db, place.id, source), number, size)
    yield
    ranks = standings_storage.ranks(db, place.id, source, page.items, page.number * size)
    rows = [_row(db, tournament, ranks[each.score], each) for each in page.items]
    more_tied = 0
    if page.more:
        level = standings_storage.count_at_least(db, place.id, source, page.items[-1].score)
        more_tied = level - (page.number + 1) * size
    yield
    return TournamentTable(
        tournament,
        calendar.today(place, now),
        starts_at=calendar.end_of(place, tournament.first_day - 1),
        ends_at=calendar.end_of(place, tournament.last_day),
        page=Page(rows, page.number, page.more),
        teams=team_rows(db, tournament),
        more_tied=more_tied,
    )


def team_rows(db: Db, tournament: Tournament) -> list[TeamRow]:
    """Return a tournament's teams, best first. Those that tie share a rank."""
    points = {role: storage.team_points(db, tournament, role) for role in tournament.role_ids}
    rows = (
        TeamRow(1 + sum(other > own for other in points.values()), role_id, own)
        for role_id, own in points.items()
    )
    return sorted(rows, key=lambda row: row.rank)


def any_in(db: Db, caller: Caller) -> bool:
    return bool(storage.latest(db, caller.place_id, 1))


def trophies(db: Db, caller: Caller, player_id: int) -> list[tuple[Tournament, bool]]:
    return storage.trophies(db, caller.place_id, player_id)


def names_from(db: Db, place_id: int, day: int) -> list[str]:
    return [each.name for each in storage.ending_from(db, place_id, day)]


def first_edition_starts(db: Db, place_id: int, day: int) -> bool:
    return any(t.first_day == day and t.edition <= 1 for t in storage.on_day(db, place_id, day))


def _rank(db: Db, tournament: Tournament, standing: Standing) -> int:
    source = storage.ranking_query(tournament.id)
    return standings_storage.count_above(db, tournament.place_id, source, standing.score) + 1


def _row(db: Db, tournament: Tournament, rank: int, standing: Standing) -> TableRow:
    days = storage.days_of(db, tournament.id, standing.player_id)
    dropped = scores.dropped_days(days, tournament.counted)
    return TableRow(rank, standing.player_id, standing.name, int(standing.figure), days, dropped)
