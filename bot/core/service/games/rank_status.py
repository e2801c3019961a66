"""The one place that decides which games count for the leaderboards.

The answer is stored with the game, and every query and screen reads it from there.
"""

from bot.core.codes import GameChange, Outcome, RankStatus
from bot.core.service.rules import RULES
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow

# These are the statuses of a game that was meant to rank. The others never change.
_CHANGEABLE = {
    RankStatus.RANKED,
    RankStatus.FORFEITED,
    RankStatus.HELPED,
    RankStatus.VOIDED,
    RankStatus.INTERRUPTED,
}


def update(db: Db, game: GameRow) -> GameRow:
    """Store the status that follows from a game's hints, cheat code and voiding."""
    status = _decide(game)
    return game if status == game.rank_status else games.update(db, game.id, rank_status=status)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    update(db, game)


def as_if_restored(game: GameRow) -> GameRow:
    """Return a game as it would be if it weren't voided, without storing that."""
    restored = game._replace(voided=False)
    return restored._replace(rank_status=_decide(restored))


def _decide(game: GameRow) -> str:
    if game.rank_status not in _CHANGEABLE:
        return game.rank_status
    if game.voided:
        return RankStatus.VOIDED
    if game.outcome in (Outcome.INTERRUPTED, Outcome.UNPLAYED):
        return RankStatus.INTERRUPTED
    if game.cheated or (game.hints and RULES[game.kind].hints_forfeit):
        return RankStatus.FORFEITED if game.started_ranked else RankStatus.HELPED
    return RankStatus.RANKED
