"""This module starts co-ops, in which a whole channel plays on one board."""

from bot.engine import MODES
from bot.errors import Refusal
from bot.services.common import Caller
from bot.services.common.calendar import DAY
from bot.services.contests import lifecycle
from bot.services.contests.rules import Coop
from bot.services.play import vocabulary
from bot.services.play.boards import Board
from bot.storage import Db, contests, nonstop


def start(
    db: Db, caller: Caller, mode: str, list_id: int | None = None, length: int | None = None
) -> int | Board:
    """Return a new co-op's id, or join the one that the channel has and return its board."""
    if nonstop.get(db, caller.channel_id):
        raise Refusal("This channel is nonstop, so it always has a shared board. Just guess there.")
    for contest in contests.live(db, caller.place_id):
        if (contest.kind, contest.channel_id) != (Coop.kind, caller.channel_id):
            continue
        # It is overdue, so close it without waiting for its job.
        if caller.now >= contest.deadline:
            lifecycle.close(db, contest, caller.now)
        else:
            board = lifecycle.join(db, caller, contest.id)
            board.notice = Refusal("This channel already has a co-op, so you have joined that one.")
            lifecycle.redraw(db, contest.id)  # brings the message back if it was deleted
            return board
    if list_id:
        chosen = vocabulary.named_list(db, caller.place_id, list_id)
        variant, puzzle = vocabulary.listed_puzzle(db, chosen.word_list, MODES[mode].base, length)
        mode = variant.key
    else:
        puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    contest = lifecycle.host(db, caller, puzzle, DAY, kind=Coop.kind, mode=mode)
    lifecycle.create_game(db, caller, contest, list_id)
    return contest.id
