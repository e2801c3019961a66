"""Whether some letters can stand in an order that gives every guess its In-Place count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

# All the guesses' counts are kept in one integer, so that one subtraction takes from each. A count
# has four bits and a guard bit above them, which it clears if it goes below zero.
_FIELD, _GUARD = 5, 0b10000
# Long words have very many orders. After looking at this many, any letters pass. Fewer letters are
# then marked, but none wrongly.
_MAX_ORDERS = 6000


class Placing:
    def __init__(self, guesses: Sequence[tuple[str, int]], length: int) -> None:
        """Take each guess with its In-Place count."""
        self._guards = sum(_GUARD << _FIELD * row for row in range(len(guesses)))
        self._counts = sum(count << _FIELD * row for row, (_, count) in enumerate(guesses))
        self._orders = 0
        self._hits: dict[str, list[int]] = defaultdict(lambda: [0] * length)
        for row, (word, _) in enumerate(guesses):
            for spot, letter in enumerate(word):
                self._hits[letter][spot] += 1 << _FIELD * row

    def allows(self, letters: Iterable[str]) -> bool:
        """Return whether they can, if any other spots have letters that no guess has."""
        guards = self._guards
        ways = {(0, guards | self._counts)}  # the spots taken, and the counts still to be reached
        for letter in letters:
            self._orders += len(ways)
            if self._orders > _MAX_ORDERS:
                return True
            ways = {
                (taken | 1 << spot, needed - hits)
                for taken, needed in ways
                for spot, hits in enumerate(self._hits[letter])
                if not taken >> spot & 1 and (needed - hits) & guards == guards
            }
        return any(needed == guards for _, needed in ways)
