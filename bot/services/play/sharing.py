"""Showing a result to the channel, once."""

from bot.errors import Refusal
from bot.services.common import Caller
from bot.services.play import opening
from bot.services.play.boards import Board, board_of
from bot.storage import Db, games


def claim(db: Db, caller: Caller, game_id: int) -> Board:
    row = opening.find(db, caller, game_id)
    if row.posted:
        raise Refusal("You have shared this result already.")
    return board_of(db, games.update(db, row.id, posted=True), caller.id)


def release(db: Db, game_id: int) -> None:
    """The message never arrived, so they may try again."""
    games.update(db, game_id, posted=False)
