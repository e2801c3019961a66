"""This module credits the points of a nonstop word to the players who made its discoveries."""

from collections import Counter

from bot.engine import MODES
from bot.engine.discovery import discovery_points
from bot.enums import ContestKind, GameChange
from bot.services.common import calendar
from bot.storage import Db, games, standings
from bot.storage.games import GameRow

MAX_GUESSES = 20  # Cinco has no limit of its own, and a channel mustn't be stuck on one word.


def by_player(db: Db, game: GameRow) -> dict[int, int]:
    """Return the points of everyone who has guessed on a board, the highest first."""
    totals: Counter[int] = Counter()
    for player_id, points in zip(
        games.movers(db, game), discovery_points(game.game.turns), strict=True
    ):
        totals[player_id] += points
    return dict(totals.most_common())


def leaderboard_mode(mode: str) -> str:
    """Return the mode whose leaderboard a word counts on. Words of every length share one."""
    return MODES[mode].variant(MODES[mode].language).key


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != ContestKind.NONSTOP or change not in (
        GameChange.FINISHED,
        GameChange.VOID_CHANGED,
    ):
        return
    periods = calendar.periods(game.day or 0, game.season or 0).items()
    for player_id, points in by_player(db, game).items():
        if player_id > 0:  # and not the alias of someone who has deleted their data
            theirs = game._replace(player_id=player_id, mode=leaderboard_mode(game.mode))
            standings.add(db, theirs, periods, points=points, sign=-1 if game.voided else +1)
