"""This module works out points, and keeps the tallies in step with the games."""

from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameChange, Outcome, Period
from bot.services.common import calendar
from bot.services.standings import rank_status
from bot.storage import Db, standings
from bot.storage.games import GameRow
from bot.storage.standings import RankingQuery


class DailySummary(NamedTuple):
    """This class sums up a daily's ranked results so far."""

    players: int
    average: float | None  # the average number of guesses in a win


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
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
        periods = calendar.periods(game.day or 0, game.season or 0)
        standings.add(db, counted, periods.items(), points=points(counted), sign=sign)


def daily_summary(db: Db, place_id: int, mode: str, day: int) -> DailySummary:
    players, wins, scored = standings.summary(db, place_id, _of_day(mode, day))
    cost = MODES[mode].loss_cost
    guesses = wins * cost - scored + standings.guesses_beyond(db, place_id, mode, day, cost - 1)
    return DailySummary(players, guesses / wins if wins else None)


def rank(db: Db, game: GameRow) -> int | None:
    """Return a finished daily's place among that day's, or None if it doesn't rank."""
    source = _of_day(game.mode, game.number or 0)
    own = standings.of_player(db, game.place_id, source, game.player_id)
    return standings.count_above(db, game.place_id, source, own.score) + 1 if own else None


def _of_day(mode: str, day: int) -> RankingQuery:
    return standings.daily_points(mode, Period.TODAY, day)
