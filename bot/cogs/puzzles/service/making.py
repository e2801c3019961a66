"""Making a puzzle: a few rows that exactly one secret word fits."""

from bisect import bisect_left
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.cogs.puzzles.service import reasoning
from bot.engine import Mode, Turn
from bot.engine.deduction import constraints_of
from bot.engine.fitting import fitting
from bot.words import builtin

TRIES = 3
LEVELS = range(1, 6)

_MAX_ROWS = 6
_MAX_ATTEMPTS = 25  # to hit the level. After those, the nearest will do.
_EFFORTS = (0, 2, 4, 7)  # the most that each level but the last may take
# A row is the most telling of this many random words, by level.
_CHOICES = dict(zip(LEVELS, (150, 60, 20, 6, 1), strict=True))


class Riddle(NamedTuple):
    secret: str
    rows: tuple[str, ...]
    level: int


def make(mode: Mode, level: int, chance: Random) -> Riddle:
    words = builtin.secrets(builtin.ANSWERS, mode)
    made: list[Riddle] = []
    while len(made) < _MAX_ATTEMPTS and not (made and made[-1].level == level):
        if riddle := _attempt(mode, words, _CHOICES[level], chance):
            made.append(riddle)
    return min(made, key=lambda riddle: abs(riddle.level - level))


def grade(turns: Sequence[Turn]) -> int:
    """Return a level, from the comparisons that rows take and the letters that no step gives."""
    taken = reasoning.steps(constraints_of(turns))
    missing = len(turns[0].word) - len(reasoning.found_by(taken).inside)
    effort = 2 * missing + sum(step.compared_with is not None for step in taken)
    return LEVELS[bisect_left(_EFFORTS, effort)]


def _attempt(mode: Mode, words: Sequence[str], choices: int, chance: Random) -> Riddle | None:
    secret = chance.choice(words)
    turns: list[Turn] = []

    def told_by(turn: Turn) -> int:
        found = reasoning.found_by(reasoning.steps(constraints_of([*turns, turn])))
        return 4 * len(found.inside) + len(found.outside)

    left = list(words)
    while len(left) > 1 and len(turns) < _MAX_ROWS:
        played = {secret, *(turn.word for turn in turns)}
        # An anagram would leave nothing to work out.
        sample = [
            w
            for w in chance.sample(words, min(len(words), choices + 1))
            if w not in played and set(w) != set(secret)
        ]
        if sample:
            turns.append(
                max((Turn(word, mode.clue(word, secret)) for word in sample[:choices]), key=told_by)
            )
            left = fitting(mode, left, turns[-1:])
    return Riddle(secret, tuple(t.word for t in turns), grade(turns)) if len(left) == 1 else None
