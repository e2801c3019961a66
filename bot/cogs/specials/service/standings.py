"""Who has done best in a week's special."""

from functools import partial
from typing import NamedTuple

from bot.cogs.specials import codes, storage
from bot.cogs.specials.service import playing
from bot.cogs.specials.service.kinds import KINDS, Kind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service.leaderboards import RankedRow
from bot.core.service import Caller, Page, calendar
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, games, places
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member

_ROWS = 7


class SpecialTable(NamedTuple):
    kind: Kind
    week: int
    ends_at: int
    is_over: bool
    page: Page[RankedRow]
    own: RankedRow | None
    is_due: bool  # whether the reader has some of it left to play


def kind_on(db: Db, place_id: int, day: int) -> Kind | None:
    is_on = storage.is_on(db, place_id)
    return KINDS[playing.of_week(db, place_id, playing.week_of(day)).kind] if is_on else None


def table(db: Db, caller: Caller, week: int | None, number: int) -> SpecialTable:
    place = places.get(db, caller.place_id)
    current = playing.week_of(calendar.today(place, caller.now))
    week = current if week is None else week
    kind, source = KINDS[playing.of_week(db, place.id, week).kind], storage.ranking_query(week)
    page = fetch_page(partial(standings_storage.page, db, place.id, source), number, _ROWS)
    ranks = standings_storage.ranks(db, place.id, source, page.items, page.number * _ROWS)
    begun = storage.entries(db, Member(place.id, caller.id), week)
    last = games.get(db, begun[-1].game_id) if begun else None
    return SpecialTable(
        kind,
        week,
        calendar.end_of(place, week + 6),
        is_over=week < current,
        page=Page(
            [RankedRow(ranks[each.score], each) for each in page.items], page.number, page.more
        ),
        own=own_row(db, place.id, week, caller.id),
        is_due=week == current and not (len(begun) == kind.parts and last and last.outcome),
    )


def own_row(db: Db, place_id: int, week: int, player_id: int) -> RankedRow | None:
    source = storage.ranking_query(week)
    own = standings_storage.of_player(db, place_id, source, player_id)
    return own and RankedRow(
        standings_storage.count_above(db, place_id, source, own.score) + 1, own
    )


class SpecialPlacing(NamedTuple):
    rank: int


def placing(db: Db, game: GameRow, viewer_id: int) -> SpecialPlacing | None:
    if game.kind != codes.SPECIAL:
        return None
    own = own_row(db, game.place_id, storage.entry_of(db, game.id).week, game.player_id)
    return SpecialPlacing(own.rank) if own and own.has_won else None
