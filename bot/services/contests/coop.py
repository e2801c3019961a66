"""One board for a whole channel."""

from bot.engine import MODES
from bot.errors import Refusal
from bot.services import Caller
from bot.services.common.calendar import DAY
from bot.services.contests import lifecycle
from bot.services.contests.rules import Coop
from bot.services.play import vocabulary
from bot.services.play.boards import Board
from bot.storage import Db


def start(db: Db, caller: Caller, mode: str) -> int | Board:
    """A new co-op's id, or the board of the one that the channel has already."""
    for contest in lifecycle.running(db, caller, Coop.kind):
        if contest.channel_id == caller.channel_id:
            board = lifecycle.join(db, caller, contest.id)
            board.notice = Refusal("This channel has a game under way, and you've joined it.")
            lifecycle.redraw(db, contest.id)  # brings the message back if it was deleted
            return board
    puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    contest = lifecycle.create(db, caller, puzzle, kind=Coop.kind, mode=mode, seconds=DAY)
    lifecycle.begin_game(db, caller, contest)
    return contest.id
