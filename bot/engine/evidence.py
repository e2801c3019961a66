"""How strongly a player's wins suggest that they knew the words.

However skilful, someone who doesn't know the word wins among n possible words one time in n. Each
guess that could have won is weighed against that, as the log of a likelihood ratio.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

ODDS = 500_000  # to one, from which a run is worth a look

# Ways of using the word: how often it is played as the first guess, the second and so on. The last
# share holds for every later guess.
_HABITS = ((0.3,), (0.002, 0.002, 0.995), (0.02, 0.02, 0.02, 0.95))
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


def cheating_odds(chances: Sequence[Chance]) -> list[float]:
    """One game's evidence, for each habit."""

    def odds(habit: tuple[float, ...], chance: Chance) -> float:
        plays_it = habit[min(chance.turn, len(habit) - 1)]
        return 1 - plays_it + plays_it * chance.among * chance.won

    return [round(sum(log(odds(habit, chance)) for chance in chances), 3) for habit in _HABITS]


def unlikely_run(games: Sequence[Sequence[float]]) -> Run | None:
    """The strongest stretch of games, so that no honest record before or after it can hide it."""
    runs = (
        _strongest([log(1 - share + share * exp(weight)) for weight in weights])
        for weights in zip(*games, strict=True)
        for share in _KNOWS_IT
    )
    best = max(runs, default=None)
    return best if best and best.evidence >= log(ODDS) else None


def rarity(evidence: float) -> int:
    """Luck makes such a run less than once in this many tries. It is a power of ten."""
    tried = len(_HABITS) * len(_KNOWS_IT)
    return int(10 ** min(9, int((evidence - log(tried)) / log(10))))


def _strongest(weights: list[float]) -> Run:
    best = run = Run(0, 0, 0)
    for index, weight in enumerate(weights):
        if run.evidence <= 0:
            run = Run(0, index, index)
        run = Run(run.evidence + weight, run.start, index + 1)
        best = max(best, run)
    return best
