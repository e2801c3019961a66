"""Playing against the computer.

Its guesses don't depend on the player's, so they are all worked out at the start, and a board shows
one more after each of the player's.
"""

from typing import NamedTuple

from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.versus import codes, storage
from bot.cogs.versus.codes import Level
from bot.cogs.versus.service.opponent import Move
from bot.core.codes import RankStatus
from bot.core.service import Caller
from bot.core.service.games import opening, vocabulary
from bot.core.service.games.boards import Board
from bot.core.service.rules import Rules
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.engine import MODES, Mode
from bot.errors import Refusal
from bot.messages import N_
from bot.words import builtin


class ComputerSide(NamedTuple):
    """The computer's side of a game, so far."""

    level: Level
    hidden: str  # the player's word
    moves: list[Move]

    @property
    def has_won(self) -> bool:
        return any(move.word == self.hidden for move in self.moves)


class VersusRules(Rules):
    in_stats = False

    def is_lost(self, db: Db, game: GameRow) -> bool:
        return self.details(db, game).has_won

    def details(self, db: Db, game: GameRow) -> ComputerSide:
        level, moves = storage.of_game(db, game)
        return ComputerSide(
            Level(level), moves[-1][0], [Move(*move) for move in moves[: game.turns]]
        )


def check_word(mode: Mode, text: str) -> str:
    """Return a word that the player may hide, or refuse it."""
    word = mode.language.fold(text)
    if not mode.allows(word):
        raise Refusal("Your word needs five letters, and they must all be different.")
    if word not in builtin.dictionary(mode) or word in builtin.offensive(mode.language):
        raise Refusal("I could never guess that word. Please hide another.")
    return word


def resume(db: Db, caller: Caller) -> Board | None:
    if game := opening.open_of_kind(db, caller, codes.VERSUS):
        notice = Refusal("You haven't finished this {game} game yet.", game=MODES[game.mode].name)
        return opening.board_for_new_message(db, caller, game, notice)
    return None


def start(db: Db, caller: Caller, mode: str, level: Level, moves: list[Move]) -> Board:
    if board := resume(db, caller):
        return board
    puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    game = opening.create_game(db, caller, codes.VERSUS, mode, puzzle, RankStatus.CASUAL)
    storage.add(db, game, level, moves)
    return opening.board_for_new_message(db, caller, game)


def _beaten_level(result: GameResult) -> Level | None:
    if not result.won_a(codes.VERSUS):
        return None
    side = VersusRules().details(result.db, result.game)
    return None if side.has_won else side.level


VERSUS_BADGES = (
    Badge(
        "beat computer", "🤖", N_("Ahead of the machine"), N_("Beat the computer at Cinco."),
        lambda r: _beaten_level(r) is not None,
    ),
    Badge(
        "beat hard computer", "🦾", N_("Giant killer"), N_("Beat the computer at its hard level."),
        lambda r: _beaten_level(r) is Level.HARD,
    ),
)  # fmt: skip
