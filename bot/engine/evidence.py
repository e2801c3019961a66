"""How strongly a player's wins suggest that they knew the words.

However skilful, someone who doesn't know the word wins among n possible words one time in n. Each
guess that could have won is weighed against that, as the log of a likelihood ratio.
"""

from collections.abc import Iterable, Sequence
from math import exp, log
from typing import NamedTuple

ODDS = 40_000  # to one, from which a run is worth a look

# How often someone who knows the word plays it as their first guess, second, or any later one.
_PLAYS_IT = (0.02, 0.12, 0.8)
# They may know it in every game, or only in some.
_KNOWS_IT = (1.0, 0.3)


class Chance(NamedTuple):
    """A guess that could have won."""

    turn: int  # from 0
    among: int
    won: bool


class Run(NamedTuple):
    evidence: float
    start: int
    stop: int


def weigh(chances: Iterable[Chance]) -> float:
    """One game's evidence."""
    total = 0.0
    for turn, among, won in chances:
        plays_it = _PLAYS_IT[min(turn, len(_PLAYS_IT) - 1)]
        total += log(1 - plays_it + plays_it * among * won)
    return total


def unlikely_run(weights: Sequence[float]) -> Run | None:
    """The strongest stretch of games, so that no honest record before or after it can hide it."""
    best = max(
        _strongest([log(1 - share + share * exp(max(weight, -30))) for weight in weights])
        for share in _KNOWS_IT
    )
    return best if best.evidence >= log(ODDS) else None


def rarity(evidence: float) -> int:
    """Luck makes such a run less than once in this many tries. It is a power of ten."""
    return int(10 ** min(9, int((evidence - log(len(_KNOWS_IT))) / log(10))))


def _strongest(weights: list[float]) -> Run:
    best = run = Run(0, 0, 0)
    for index, weight in enumerate(weights):
        if run.evidence <= 0:
            run = Run(0, index, index)
        run = Run(run.evidence + weight, run.start, index + 1)
        best = max(best, run)
    return best
