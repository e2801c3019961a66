"""Starting practice games, which a player can have as often as they like."""

from random import Random
from typing import NamedTuple

from bot.cogs.play import storage
from bot.cogs.play.codes import GameKind
from bot.core.codes import RankStatus
from bot.core.service import Caller, guessing
from bot.core.service.games import opening, vocabulary
from bot.core.service.games.boards import Board
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow, GameSetup
from bot.core.storage.places import Puzzle
from bot.engine import MODES, Mode
from bot.errors import Refusal
from bot.words import builtin


class GameOptions(NamedTuple):
    mode: str
    hard: bool = False
    public: bool = False
    seed: int | None = None
    list_id: int | None = None
    list_length: int | None = None  # the length of the word to draw, or None for any
    casual: bool = False  # unranked by choice


def start(db: Db, caller: Caller, options: GameOptions) -> Board:
    """Start a game. If one of that mode is under way, return it with a notice instead."""
    mode = MODES[options.mode]
    mode.check_options(hard=options.hard)
    if options.list_id:
        if options.seed is not None:
            raise Refusal("A word number only works with Cinco's own words, not with a word list.")
        chosen = vocabulary.named_list(db, caller.place_id, options.list_id)
        used = games.secrets_from_list(db, caller.place_id, caller.id, chosen.id)
        mode, puzzle = vocabulary.listed_puzzle(
            db, chosen.word_list, mode.base, options.list_length, used
        )
    elif options.seed is None:
        puzzle = vocabulary.random_puzzle(db, caller.place_id, mode)
    else:
        puzzle = _seeded(mode, options.seed)
    if row := storage.open_practice(db, caller.place_id, caller.id, mode.key):
        if row.turns or row.hints:
            notice = Refusal("You haven't finished this {game} game yet.", game=mode.name)
            return opening.board_for_new_message(db, caller, row, notice)
        if _options_of(row) == options and row.word_list == puzzle.word_list:
            # It is unplayed and has the same options, so reuse it.
            return opening.board_for_new_message(db, caller, row)
        games.delete(db, row.id)
    status = _rank_status(db, options, mode, puzzle)
    setup = GameSetup(
        hard=options.hard, public=options.public, seed=options.seed, list_id=options.list_id
    )
    game = vocabulary.deal(db, mode, puzzle, Random(options.seed))
    puzzle, setup["alternatives"] = (
        puzzle._replace(secret=game.secret),
        " ".join(game.alternatives) or None,
    )
    row = opening.create_game(db, caller, GameKind.PRACTICE, mode.key, puzzle, status, **setup)
    return opening.board_for_new_message(db, caller, row)


def start_anew(db: Db, caller: Caller, game_id: int, options: GameOptions) -> tuple[Board, Board]:
    """Give a game up and start another. Return the old board and the new one."""
    return guessing.give_up(db, caller, game_id), start(db, caller, options)


def options_again(db: Db, caller: Caller, game_id: int) -> GameOptions:
    return _options_of(opening.find_playable(db, caller, game_id))._replace(seed=None)


def _options_of(row: GameRow) -> GameOptions:
    is_casual = row.rank_status == RankStatus.CASUAL
    return GameOptions(
        row.mode, bool(row.hard), bool(row.public), row.seed, row.list_id, casual=is_casual
    )


def _seeded(mode: Mode, seed: int) -> Puzzle:
    builtin.check_offered(mode)
    words = builtin.secrets(builtin.CLASSIC, mode)
    secret = words[seed % len(words)]
    if secret in builtin.offensive(mode.language):
        raise Refusal("That word number gives an offensive word. Try another number.")
    return Puzzle(secret, builtin.CLASSIC)


def _rank_status(db: Db, options: GameOptions, mode: Mode, puzzle: Puzzle) -> RankStatus:
    if options.casual or mode.evasive:  # against which a line that has won always wins
        return RankStatus.CASUAL
    if options.list_id is not None:
        return RankStatus.WORD_LIST
    if options.seed is not None:
        return RankStatus.SEEDED
    is_small = vocabulary.is_small(db, puzzle.word_list, mode)
    return RankStatus.SMALL_LIST if is_small else RankStatus.RANKED
