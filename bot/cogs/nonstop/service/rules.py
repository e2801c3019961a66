from typing import NamedTuple

from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.nonstop import codes, storage
from bot.cogs.nonstop.service import scores
from bot.core.service import Caller
from bot.core.service.rules import NotYourTurn, Rules, let_others_guess
from bot.core.storage import Db, contests, jobs, players
from bot.core.storage.games import GameRow
from bot.engine import Mode
from bot.engine.discovery import discovery_points
from bot.errors import Refusal
from bot.messages import N_

MAX_GUESSES = 20  # Cinco has no limit of its own, and a channel mustn't be stuck on one word.
_AT_ONCE = 3  # seconds; a guess this soon after another was typed without seeing that one
_STILL_PLAYING = 120  # seconds since someone's last guess


class NonstopInfo(NamedTuple):
    in_a_row: int  # words solved, with this one if it is
    points: list[int]  # of each guess
    scorers: list[tuple[str, int]]  # by name, once the word has ended
    next_at: int | None  # when the next word comes, if it is yet to
    stopped: bool


class NonstopRules(Rules):
    one_board = is_live = post_moves = True
    post_kind = codes.BOARD

    def guess_limit(self, mode: Mode) -> int:
        return mode.limit or MAX_GUESSES

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        raise Refusal("The cheat code doesn't work in a nonstop channel.")

    def check_may_end(self, caller: Caller, game: GameRow) -> None:
        if not caller.moderator:
            raise Refusal("This word is everyone's, so only a moderator can skip it.")

    def check_turn(self, db: Db, caller: Caller, game: GameRow) -> None:
        if caller.timestamp * 1000 < game.started_ms:
            raise NotYourTurn("That guess was for the last word, so it wasn't played.")
        player_id, moved_at = storage.last_move(db, game) or (None, 0)
        if player_id == caller.id:
            since = caller.now - _STILL_PLAYING
            if storage.others_guessed_since(db, _channel_id(db, game), caller.id, since):
                let_others_guess(caller, moved_at)
        elif caller.now < moved_at + _AT_ONCE:
            # They are playing too, so a quicker player can't take every turn.
            storage.record_attempt(db, game, caller.id, caller.now)
            raise NotYourTurn(
                "Someone guessed at the same moment. Look at the board, and try again."
            )

    def details(self, db: Db, game: GameRow) -> NonstopInfo:
        channel_id = _channel_id(db, game)
        points = scores.by_player(db, game) if game.outcome else {}
        next_word = jobs.find(db, codes.NEXT_WORD, game.place_id, channel_id)
        is_newest = game.outcome and game == storage.newest_game(db, channel_id)
        return NonstopInfo(
            in_a_row=scores.run_after(db, game),
            points=discovery_points(game.game.turns),
            scorers=[(players.name(db, game.place_id, id_), n) for id_, n in points.items() if n],
            next_at=next_word.due_at if next_word and is_newest else None,
            stopped=bool(is_newest) and storage.get(db, channel_id) is None,
        )


def _channel_id(db: Db, game: GameRow) -> int:
    contest = contests.get(db, game.contest_id)
    return contest.channel_id if contest else 0  # Its server may be half erased.


def _best_discovery(result: GameResult) -> int:
    """Return the most that the player scored in a word with a guess that missed."""
    game = result.game
    if not (result.counts and game.kind == codes.NONSTOP):
        return 0
    moves = zip(result.movers, game.guesses, discovery_points(game.game.turns), strict=True)
    own = (n for mover, word, n in moves if mover == result.player_id and word != game.secret)
    return max(own, default=0)


NONSTOP_BADGES = (
    Badge(
        "nonstop solve", "♾️", N_("Nonstop solver"), N_("Solve a word in a nonstop channel."),
        lambda r: r.won_a(codes.NONSTOP) and r.movers[-1] == r.player_id,
    ),
    Badge(
        "nonstop discovery", "🔦", N_("Big discovery"),
        N_("Score five points in a nonstop channel with a guess that isn't the word."),
        lambda r: _best_discovery(r) >= 5,
    ),
    Badge(
        "nonstop run", "🚂", N_("Ten in a row"),
        N_("Help a nonstop channel that has solved ten words in a row."),
        lambda r: r.won_a(codes.NONSTOP) and scores.run_after(r.db, r.game) >= 10,
    ),
)  # fmt: skip
