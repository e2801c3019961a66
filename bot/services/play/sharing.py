"""This module makes sure that a result is shared with the channel only once."""

from bot.errors import Refusal
from bot.services.common import Caller
from bot.services.play import opening
from bot.services.play.boards import Board, board_of
from bot.storage import Db, games


def claim(db: Db, caller: Caller, game_id: int) -> Board:
    """Mark a result as shared and return its board, or refuse if it has been shared."""
    row = opening.find_playable(db, caller, game_id)
    if row.posted:
        raise Refusal("You have shared this result already.")
    return board_of(db, games.update(db, row.id, posted=True), caller.id)


def release(db: Db, game_id: int) -> None:
    """Let a result be shared again, because its message never arrived."""
    games.update(db, game_id, posted=False)
