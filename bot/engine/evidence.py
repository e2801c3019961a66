"""How strongly a player's wins suggest that they knew the secrets.

However skilful, someone who doesn't know the secret wins among n possible words one time in n. Each
guess that could have won is compared with that, as the log of a likelihood ratio.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

REPORTING_ODDS = 500_000  # to one; a run with at least these odds is shown to moderators

# Each pattern is one way that a cheat might play: the probability that they enter the secret as
# their first guess, their second and so on. The last probability holds for every later guess.
_CHEATING_PATTERNS = ((0.3,), (0.002, 0.002, 0.995), (0.02, 0.02, 0.02, 0.95))
# The share of games in which a cheat knows the secret: all of them, or only some.
_CHEATED_SHARES = (1.0, 0.3)


class WinChance(NamedTuple):
    """A guess that could have won, because it was still a possible secret."""

    turn: int  # from 0
    possible_words: int
    won: bool


class GameRun(NamedTuple):
    """The consecutive games `games[start:stop]`, with their total evidence."""

    evidence: float  # the log of the likelihood ratio
    start: int
    stop: int


def cheating_odds(chances: Sequence[WinChance]) -> list[float]:
    """Return one game's evidence for each cheating pattern, as log odds against honest play."""

    def odds(pattern: tuple[float, ...], chance: WinChance) -> float:
        plays_it = pattern[min(chance.turn, len(pattern) - 1)]
        return 1 - plays_it + (plays_it * chance.possible_words if chance.won else 0)

    totals = (sum(log(odds(pattern, each)) for each in chances) for pattern in _CHEATING_PATTERNS)
    return [round(total, 3) for total in totals]


def unlikely_run(games: Sequence[Sequence[float]]) -> GameRun | None:
    """Return the run of games with the most evidence, or None if it is below `REPORTING_ODDS`.

    Each item of `games` is a result of `cheating_odds`. Scoring runs, and not the whole record,
    means that honest games before or after can't hide the cheating.
    """
    runs = (
        _strongest_run([log(1 - share + share * exp(score)) for score in scores])
        for scores in zip(*games, strict=True)
        for share in _CHEATED_SHARES
    )
    best = max(runs, default=None)
    return best if best and best.evidence >= log(REPORTING_ODDS) else None


def rarity(evidence: float) -> int:
    """Return a power of ten, N, such that luck gives this evidence less than once in N tries."""
    hypotheses = len(_CHEATING_PATTERNS) * len(_CHEATED_SHARES)
    return int(10 ** min(9, int((evidence - log(hypotheses)) / log(10))))


def _strongest_run(scores: list[float]) -> GameRun:
    """Return the consecutive scores that have the largest sum (Kadane's algorithm)."""
    best = run = GameRun(0, 0, 0)
    for index, score in enumerate(scores):
        if run.evidence <= 0:
            run = GameRun(0, index, index)
        run = GameRun(run.evidence + score, run.start, index + 1)
        best = max(best, run)
    return best
