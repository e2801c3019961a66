from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.coops import codes, storage
from bot.core.service import Caller
from bot.core.service.calendar import DAY
from bot.core.service.contests import lifecycle
from bot.core.service.games import vocabulary
from bot.core.service.games.boards import Board
from bot.core.service.rules import Rules, let_others_guess
from bot.core.storage import Db, contests, games
from bot.core.storage.games import GameRow
from bot.engine import MODES
from bot.errors import Refusal
from bot.messages import N_


def start(
    db: Db, caller: Caller, mode: str, list_id: int | None = None, length: int | None = None
) -> int | Board:
    """Return a new co-op's id, or join the one that the channel has and return its board."""
    for contest in contests.live(db, caller.place_id):
        if (contest.kind, contest.channel_id) != (codes.COOP, caller.channel_id):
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
        used = games.secrets_from_list(db, caller.place_id, caller.id, list_id)
        variant, puzzle = vocabulary.listed_puzzle(
            db, chosen.word_list, MODES[mode].base, length, used
        )
        mode = variant.key
    else:
        puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    contest = lifecycle.create(db, caller, codes.COOP, mode, puzzle, DAY)
    lifecycle.create_game(db, caller, contest, list_id)
    return contest.id


class CoopRules(Rules):
    one_board = is_live = True

    def check_turn(self, db: Db, caller: Caller, game: GameRow) -> None:
        if moved_at := storage.time_of_own_last_move(db, game, caller.id):
            let_others_guess(caller, moved_at)


def _solved_together(result: GameResult) -> bool:
    return result.won_a(codes.COOP) and len(set(result.movers)) > 1


COOP_BADGES = (
    Badge(
        "coop", "🤝", N_("Team player"), N_("Solve a co-op together with someone else."),
        _solved_together,
    ),
    Badge(
        "coop finish", "🏁", N_("Finishing touch"),
        N_("Make the winning guess in a co-op with someone else."),
        lambda r: _solved_together(r) and r.movers[-1] == r.player_id,
    ),
)  # fmt: skip
