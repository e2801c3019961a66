from functools import partial
from typing import NamedTuple

from bot.core.service import Caller, variants
from bot.core.service.games import active_game, vocabulary
from bot.core.service.games.vocabulary import Dictionary
from bot.core.service.rules import RULES
from bot.core.storage import Db
from bot.engine import LENGTHS, MODES


class WordCheck(NamedTuple):
    in_current_game: bool  # True also if there is no current game and a new one would accept it.
    in_new_games: bool


def check_word(db: Db, caller: Caller, text: str, language_code: str | None) -> WordCheck:
    """Look a word up in the language named, or that of the game under way, or the player's."""
    row = active_game.latest(db, caller)
    if row and not (
        row.is_open(caller.now) and language_code in (None, MODES[row.mode].language.code)
    ):
        row = None
    language = MODES[row.mode].language if row else variants.language_of(db, caller, language_code)
    word = language.fold(text)
    if len(word) not in LENGTHS:
        return WordCheck(in_current_game=False, in_new_games=False)
    mode = MODES["wordle"].variant(language, len(word))
    in_new_games = word in Dictionary(db, vocabulary.word_list_key(db, caller.place_id, mode), mode)
    if row and len(word) == len(row.secret):
        also = partial(RULES[row.kind].accepts, db, row)
        return WordCheck(word in Dictionary(db, row.word_list, mode, also=also), in_new_games)
    return WordCheck(in_new_games, in_new_games)
