"""Whether a word could be the secret, given only the clues."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.game import Turn
from bot.engine.marks import Clue
from bot.engine.modes import Mode


class Conflict(NamedTuple):
    """A guess that would have had another clue if the word were the secret."""

    number: int
    turn: Turn
    instead: Clue


def first_conflict(mode: Mode, word: str, turns: Iterable[Turn], start: int = 1) -> Conflict | None:
    for number, turn in enumerate(turns, start):
        if turn.clue is not None and (instead := mode.clue(turn.word, word)) != turn.clue:
            return Conflict(number, turn, instead)
    return None


def fitting(mode: Mode, words: Iterable[str], turns: Sequence[Turn]) -> list[str]:
    """Return the words that could be the secret."""
    return [
        word for word in words if all(mode.clue(t.word, word) == t.clue for t in turns if t.clue)
    ]
