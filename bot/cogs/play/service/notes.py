"""Storing the letters that a player marks as in or out of a Cinco word."""

import re

from bot.core.service import Caller
from bot.core.service.games import opening, vocabulary
from bot.core.service.games.boards import Board
from bot.core.storage import Db, notes, preferences
from bot.engine import MODES, Language, Notes
from bot.errors import Refusal

# People write "r and e". A word of one letter, such as the Spanish y, can't be told from a letter.
_JOINING_WORDS = {"and", "or", "not", "und", "oder", "et", "ou", "en", "och", "ve", "или"}


def save(
    db: Db, caller: Caller, game_id: int, *, inside: str, outside: str, deduce: bool | None
) -> Board:
    """Store the caller's notes. Letters may be typed in any case, with anything between them."""
    row = opening.find_playable(db, caller, game_id)
    language = MODES[row.mode].language
    typed = Notes(_letters(inside, language), _letters(outside, language))
    strays: frozenset[str] = frozenset()
    if vocabulary.is_builtin(row.word_list):  # a server's own words may have any letters
        strays = (typed.inside | typed.outside).difference(language.alphabet)
        typed = Notes(typed.inside - strays, typed.outside - strays)
    before = notes.get(db, row.id, caller.id)
    # Someone who has changed their mind need only type the letter on its new side.
    newly_in, newly_out = typed.inside - before.inside, typed.outside - before.outside
    notes.put(db, row.id, caller.id, Notes(typed.inside - newly_out, typed.outside - newly_in))
    if deduce is not None:
        preferences.update(db, caller.id, deduce=deduce)
    board = opening.board_for_button(db, caller, row.id)
    if both := newly_in & newly_out:
        board.notice = Refusal(
            "You put {letters} in both boxes, so I left that unmarked.",
            letters=language.capitals(" ".join(sorted(both))),
        )
    elif strays:
        board.notice = Refusal(
            "This game's alphabet has no {letters}, so I marked only the other letters.",
            letters=language.capitals(" ".join(sorted(strays))),
        )
    return board


def _letters(text: str, language: Language) -> frozenset[str]:
    words = re.findall(r"\w+", text)
    if len(words) > 1:
        words = [word for word in words if word.lower() not in _JOINING_WORDS]
    return frozenset(filter(language.is_letters, language.fold("".join(words))))
