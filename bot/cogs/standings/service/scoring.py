"""Working out points, and keeping the tallies in step with the games."""

from typing import NamedTuple

from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage
from bot.cogs.standings.storage import Periods, RankingQuery
from bot.core.codes import GameChange, Outcome, Period
from bot.core.service import calendar
from bot.core.service.games import rank_status
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.engine import MODES


class DailyPlacing(NamedTuple):
    points: int
    rank: int | None  # None if it doesn't rank
    players: int


def placing(db: Db, game: GameRow, viewer_id: int) -> DailyPlacing | None:
    if game.kind != GameKind.DAILY:
        return None
    players = count_players(db, game.place_id, game.mode, game.puzzle_day)
    return DailyPlacing(points(game), rank(db, game), players)


def points(game: GameRow) -> int:
    if game.hints or not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return points_for_win(game.mode, game.turns)


def points_for_win(mode: str, guesses: int) -> int:
    return max(1, MODES[mode].loss_cost - guesses)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change not in (GameChange.FINISHED, GameChange.VOID_CHANGED):
        return
    counted = rank_status.as_if_restored(game)
    if counted.ranked or counted.forfeited:
        sign = -1 if game.voided else +1
        storage.add(db, counted, periods_of(game), points=points(counted), sign=sign)


def count_players(db: Db, place_id: int, mode: str, day: int) -> int:
    return storage.count_at_least(db, place_id, _of_day(mode, day), 0)


def rank(db: Db, game: GameRow) -> int | None:
    """Return a finished daily's place among that day's, or None if it doesn't rank."""
    source = _of_day(game.mode, game.puzzle_day)
    own = storage.of_player(db, game.place_id, source, game.player_id)
    return storage.count_above(db, game.place_id, source, own.score) + 1 if own else None


def periods_of(game: GameRow) -> Periods:
    """Return the periods that a finished game counts in."""
    assert game.day is not None
    assert game.season is not None
    return calendar.periods(game.day, game.season).items()


def _of_day(mode: str, day: int) -> RankingQuery:
    return storage.daily_points(mode, Period.TODAY, day)
