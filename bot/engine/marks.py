"""How a guess compares with a secret."""

from enum import IntEnum
from typing import NamedTuple

from bot.engine.languages import ENGLISH, Language


class Mark(IntEnum):
    """What is known of a letter, from least to most."""

    UNKNOWN = -1
    ABSENT = 0
    ELSEWHERE = 1
    IN_PLACE = 2


class Counts(NamedTuple):
    matching: int
    in_place: int


Marks = tuple[Mark, ...]
Clue = Marks | Counts


def mark(guess: str, secret: str) -> Marks:
    """Letters in place first; then, from the left, each takes one unmatched copy if any is left."""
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
    """Upper case in place, lower case elsewhere, `_` for the rest: `TOnI_`."""
    return "".join(
        language.capitals(letter)
        if found is Mark.IN_PLACE
        else letter
        if found is Mark.ELSEWHERE
        else "_"
        for letter, found in zip(guess, marks, strict=True)
    )
