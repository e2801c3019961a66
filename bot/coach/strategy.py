"""A whole strategy for a mode: the guesses to play against every secret."""

from collections.abc import Callable, Iterable

from bot.coach.search import Search, SearchRules
from bot.engine import Mode, pluralize
from bot.errors import HostError

MAX_CELLS = 150_000_000  # secrets times guesses, at a byte each
MAX_EFFORT = 30

_WORK_PER_EFFORT = 4_000_000_000
_WIDTH_PER_EFFORT = 32
_MAX_WIDTH = 128
_LOSS_PENALTY = 10_000  # so large that fewer losses beat fewer guesses, yet a plan always exists


class Solver:
    """A solver that checks its options when it is created, and searches when `solve` is called."""

    def __init__(
        self,
        mode: Mode,
        answers: Iterable[str],
        guesses: Iterable[str],
        *,
        opener: str | None = None,
        hard: bool = False,
        effort: int = 1,
    ) -> None:
        answers = dict.fromkeys(answers)
        self.secrets = mode.secrets(answers)
        self.words = tuple(dict.fromkeys((*self.secrets, *answers, *guesses)))
        self._opener = None if opener is None else mode.language.fold(opener)
        self._rules = SearchRules(mode, hard, mode.limit, _LOSS_PENALTY)
        self._effort = effort
        mode.check_options(hard=hard)
        if not 1 <= effort <= MAX_EFFORT:
            raise HostError(f"The effort must be from 1 to {MAX_EFFORT}.")
        if not self.secrets:
            raise HostError(f"None of the answers can be a secret in {mode.name}.")
        if self._opener is not None and self._opener not in self.words:
            shown = mode.language.capitals(self._opener)
            raise HostError(f"The opener {shown!r} is not among the guesses.")
        if len(self.secrets) * len(self.words) > MAX_CELLS:
            rows = pluralize(len(self.secrets), "secret")
            columns = pluralize(len(self.words), "guess")
            raise HostError(f"{rows} by {columns} is more than the limit of {MAX_CELLS:,} pairs.")

    def solve(self, progress: Callable[[float], object] | None = None) -> list[tuple[str, ...]]:
        """Return each secret's guesses, sorted. `progress` is called with the share done."""
        openers = [self.words.index(self._opener)] if self._opener else range(len(self.words))
        widest = min(_WIDTH_PER_EFFORT * self._effort, _MAX_WIDTH)
        search = Search(self._rules, self.words, len(self.secrets))
        plan = search.run(openers, widest, _WORK_PER_EFFORT * self._effort, progress)
        return sorted(plan.lines(self.words))
