"""Checking a word without playing it."""

from functools import partial
from typing import NamedTuple

from bot.core.service import Caller, variants
from bot.core.service.games import active_game, opening, vocabulary
from bot.core.service.games.boards import Board, board_of
from bot.core.service.games.vocabulary import Dictionary
from bot.core.service.rules import RULES
from bot.core.storage import Db
from bot.engine import LENGTHS, MODES


class WordCheck(NamedTuple):
    word: str
    in_dictionary: bool  # that a new game would have
    board: Board | None = None  # of the game under way
    is_playable: bool = False  # in that game


def check_word(
    db: Db, caller: Caller, text: str, language_code: str | None, game_id: int | None = None
) -> WordCheck:
    """Look a word up in the language named, or that of the game under way, or the player's."""
    row = opening.find_playable(db, caller, game_id) if game_id else active_game.latest(db, caller)
    if row and not (
        row.is_open(caller.now) and language_code in (None, MODES[row.mode].language.code)
    ):
        row = None
    language = MODES[row.mode].language if row else variants.language_of(db, caller, language_code)
    word = language.fold(text)
    if len(word) not in LENGTHS or not language.is_letters(word):
        return WordCheck(word, in_dictionary=False)
    mode = MODES["wordle"].variant(language, len(word))
    is_known = word in Dictionary(db, vocabulary.word_list_key(db, caller.place_id, mode), mode)
    if row is None:
        return WordCheck(word, is_known)
    playable = Dictionary(db, row.word_list, mode, also=partial(RULES[row.kind].accepts, db, row))
    is_playable = len(word) == len(row.game.word) and word in playable
    return WordCheck(word, is_known, board_of(db, row, caller.id), is_playable)
