"""Everything that follows when a game changes."""

from bot.services import recaps
from bot.services.common.change import Change
from bot.services.contests import lifecycle
from bot.services.standings import scoring
from bot.storage import Db, games
from bot.storage.games import GameRow


def react(db: Db, game: GameRow, change: Change, now: int) -> GameRow:
    """Returns the game as the reactions left it."""
    # Listed here rather than at import, because closing a contest ends games and so comes back.
    for reaction in (scoring.react, recaps.react, lifecycle.react):
        reaction(db, game, change, now)
    return games.get(db, game.id) or game
