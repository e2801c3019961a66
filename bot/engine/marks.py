"""The comparison of a guess with a secret, letter by letter."""

from enum import IntEnum
from typing import NamedTuple

from bot.engine.languages import ENGLISH, Language


class Mark(IntEnum):
    """What is known of a letter. A higher value means that more is known."""

    UNKNOWN = -1
    ABSENT = 0
    ELSEWHERE = 1
    IN_PLACE = 2


class Counts(NamedTuple):
    """The clue in Cinco: two totals, which don't say which letters they count."""

    matching: int  # letters of the guess that are in the secret
    in_place: int  # those of them that are in the right position


Marks = tuple[Mark, ...]
Clue = Marks | Counts


def mark(guess: str, secret: str) -> Marks:
    """Return a mark for each letter of the guess.

    Letters in place are matched first. Then, from the left, each other letter is marked as
    elsewhere if the secret still has an unmatched copy of it, and uses that copy up.
    """
    unmatched = [s for g, s in zip(guess, secret, strict=True) if g != s]
    marks = []
    for position, letter in enumerate(guess):
        if letter == secret[position]:
            marks.append(Mark.IN_PLACE)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.ELSEWHERE)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def notation(guess: str, marks: Marks, language: Language = ENGLISH) -> str:
    """Write a marked guess like `TOnI_`: upper case in place, lower case elsewhere, else `_`."""
    shown = ""
    for letter, found in zip(guess, marks, strict=True):
        forms = {Mark.IN_PLACE: language.capitals(letter), Mark.ELSEWHERE: letter}
        shown += forms.get(found, "_")
    return shown
