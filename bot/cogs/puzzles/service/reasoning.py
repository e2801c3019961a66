"""The simple steps by which a person finds letters from Matching counts."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from bot.engine import Notes
from bot.engine.deduction import MatchConstraint


class Step(NamedTuple):
    word: str
    found: Notes
    compared_with: str | None = None


def steps(rows: Sequence[MatchConstraint]) -> list[Step]:
    """Take the simplest step that there is, again and again, until the letters are found."""
    taken: list[Step] = []
    inside = outside = frozenset[str]()
    while len(inside) < len(rows[0].letters) and (
        step := next(_possible_steps(rows, Notes(inside, outside)), None)
    ):
        taken.append(step)
        inside, outside = inside | step.found.inside, outside | step.found.outside
    return taken


def found_by(taken: Sequence[Step]) -> Notes:
    inside, outside = (frozenset[str]().union(*(s.found[side] for s in taken)) for side in (0, 1))
    return Notes(inside, outside)


def _possible_steps(rows: Sequence[MatchConstraint], known: Notes) -> Iterator[Step]:
    # Each row that has undecided letters, and how many of those must be in the word.
    open_rows = [
        (row.letters, letters, row.matching - len(known.inside.intersection(row.letters)))
        for row in rows
        if (letters := frozenset(row.letters) - known.inside - known.outside)
    ]
    for word, letters, needed in open_rows:
        if needed == 0:
            yield Step(word, Notes(outside=letters))
    for word, letters, needed in open_rows:
        if needed == len(letters):
            yield Step(word, Notes(inside=letters))
    for (word, letters, needed), (other, others, fewer) in permutations(open_rows, 2):
        if letters != others and needed - fewer == len(letters - others):
            yield Step(word, Notes(letters - others, others - letters), other)
