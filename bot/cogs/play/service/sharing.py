"""Making sure that a result is shared with the channel only once."""

from bot.core.service import Caller
from bot.core.service.games import opening
from bot.core.service.games.boards import Board, board_of
from bot.core.storage import Db, games
from bot.errors import Refusal


def claim(db: Db, caller: Caller, game_id: int) -> Board:
    """Mark a result as shared and return its board, or refuse if it has been shared."""
    row = opening.find_playable(db, caller, game_id)
    if row.posted:
        raise Refusal("You have shared this result already.")
    return board_of(db, games.update(db, row.id, posted=True), caller.id)


def release(db: Db, game_id: int) -> None:
    """Let a result be shared again, because its message never arrived."""
    games.update(db, game_id, posted=False)
