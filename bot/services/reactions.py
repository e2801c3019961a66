"""Everything that follows when a game changes."""

from collections.abc import Callable
from functools import cache

from bot.services.common.change import GameChange
from bot.storage import Db, games
from bot.storage.games import GameRow


def react(db: Db, game: GameRow, change: GameChange, now: int) -> GameRow:
    """Returns the game as the reactions left it."""
    for reaction in _reactions():
        reaction(db, game, change, now)
    return games.get(db, game.id) or game


@cache
def _reactions() -> list[Callable[[Db, GameRow, GameChange, int], None]]:
    # Imported late, because they build on play in turn: closing a contest ends its games.
    from bot.services import cards, champions, recaps, reminders
    from bot.services.contests import lifecycle
    from bot.services.moderation import evidence
    from bot.services.standings import scoring

    return [
        scoring.react,
        lifecycle.react,
        recaps.react,
        cards.react,
        champions.react,
        reminders.react,
        evidence.react,
    ]
