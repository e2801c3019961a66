"""Games that a player starts for themselves, as often as they like."""

from typing import NamedTuple

from bot.engine import MODES, Mode, Refusal
from bot.services import Caller, play, vocabulary
from bot.services.boards import Board
from bot.storage import Db, games
from bot.storage.games import Kind
from bot.storage.places import Puzzle
from bot.words import builtin


class Wish(NamedTuple):
    """The game that a player asked for."""

    mode: str
    hard: bool = False
    public: bool = False
    seed: int | None = None


def start(db: Db, caller: Caller, wish: Wish) -> Board:
    """A new game, or with a notice the one of that mode which is under way."""
    mode = MODES[wish.mode]
    mode.check_options(hard=wish.hard)
    puzzle = (
        vocabulary.random_puzzle(db, caller.place_id, mode)
        if wish.seed is None
        else _seeded(mode, wish.seed)
    )
    for row in games.under_way(db, caller.place_id, caller.id):
        if row.kind == Kind.PRACTICE and row.mode == mode.key:
            return play.open_game(db, caller, row, f"You have this {mode.name} game under way.")
    details = {"hard": wish.hard, "public": wish.public, "seed": wish.seed}
    return play.open_game(
        db, caller, play.begin(db, caller, Kind.PRACTICE, mode, puzzle, **details)
    )


def start_anew(db: Db, caller: Caller, game_id: int, wish: Wish) -> tuple[Board, Board]:
    """Give a game up and start another: both boards."""
    return play.give_up(db, caller, game_id), start(db, caller, wish)


def wish_again(db: Db, caller: Caller, game_id: int) -> Wish:
    row = play.find(db, caller, game_id)
    return Wish(row.mode, bool(row.hard), bool(row.public))


def _seeded(mode: Mode, seed: int) -> Puzzle:
    words = builtin.secrets(builtin.CLASSIC, mode)
    secret = words[seed % len(words)]
    if secret in builtin.offensive():
        raise Refusal("That seed lands on an offensive word. Try another number.")
    return Puzzle(secret, builtin.CLASSIC)
