"""Points for each guess on a shared board, by what it discovered."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.engine.game import Turn
from bot.engine.marks import Counts, Mark

# The answer scores only this, whatever it reveals, so that waiting for it earns less than helping.
SOLVE_POINTS = 2


def discovery_points(turns: Sequence[Turn]) -> list[int]:
    """Return each guess's points: one for each letter that it found, and each that it placed."""
    known = [_letters_known(turns[:count]) for count in range(len(turns) + 1)]
    return [
        SOLVE_POINTS if _is_solve(turn) else after - before
        for turn, (before, after) in zip(turns, pairwise(known), strict=True)
    ]


def _letters_known(turns: Sequence[Turn]) -> int:
    """Count the letters that have been found, and then again those that have been placed.

    Counts don't say which letters they are, so with them it is the best of each count so far.
    """
    if counts := [clue for _word, clue in turns if isinstance(clue, Counts)]:
        return max(each.matching for each in counts) + max(each.in_place for each in counts)
    found: Counter[str] = Counter()
    placed = set()
    for word, clue in turns:
        marked = list(zip(word, clue or (), strict=False))
        found |= Counter(letter for letter, mark in marked if mark > Mark.ABSENT)
        placed |= {position for position, (_, mark) in enumerate(marked) if mark == Mark.IN_PLACE}
    return found.total() + len(placed)


def _is_solve(turn: Turn) -> bool:
    length = len(turn.word)
    return turn.clue in (Counts(length, length), (Mark.IN_PLACE,) * length)
