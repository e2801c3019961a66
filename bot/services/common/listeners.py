"""This module tells other features that a game has changed or that a contest has closed.

`bot/services/__init__.py` fills the two lists, since it sits above the features that they name.
"""

from collections.abc import Callable

from bot.enums import GameChange
from bot.storage import Db, contests, games
from bot.storage.contests import Contest
from bot.storage.games import GameRow

GAME_LISTENERS: list[Callable[[Db, GameRow, GameChange, int], None]] = []
CONTEST_LISTENERS: list[Callable[[Db, Contest, int], None]] = []


def game_changed(db: Db, game: GameRow, change: GameChange, now: int) -> GameRow:
    """Call each listener with the game as the one before left it, and return the result."""
    for listener in GAME_LISTENERS:
        changes = db.total_changes
        listener(db, game, change, now)
        if db.total_changes != changes:  # most listeners have nothing to do for most games
            game = games.get(db, game.id) or game
    return game


def contest_closed(db: Db, contest: Contest, now: int) -> None:
    """Call each listener with the contest as the one before left it."""
    for listener in CONTEST_LISTENERS:
        listener(db, contest, now)
        contest = contests.get(db, contest.id) or contest
