"""Deductions about letters, from Cinco's counts and a player's notes.

A Cinco secret is a set of different letters, and each count says how many of them a guess has.
Neither the secret nor any word list is used, so a player could work out the same on paper.
"""

from collections.abc import Iterable
from math import comb, inf
from typing import NamedTuple

from bot.engine.game import Turn
from bot.engine.marks import Counts
from bot.engine.placing import Placing


class Notes(NamedTuple):
    """The letters that are taken to be inside the secret, and those outside it."""

    inside: frozenset[str] = frozenset()
    outside: frozenset[str] = frozenset()


class MatchConstraint(NamedTuple):
    """The fact that exactly `matching` of these letters are in the secret."""

    letters: str
    matching: int
    in_place: int | None = None  # how many of them stand where they do in `letters`

    def has_too_many_in(self, notes: Notes) -> bool:
        """Return whether the notes mark more of these letters in than the count allows."""
        return len(notes.inside.intersection(self.letters)) > self.matching

    def has_too_many_out(self, notes: Notes) -> bool:
        """Return whether the notes mark so many of these letters out that too few are left."""
        return len(set(self.letters) - notes.outside) < self.matching


def constraints_of(turns: Iterable[Turn]) -> list[MatchConstraint]:
    """Return a constraint for each turn whose clue is a pair of counts."""
    return [MatchConstraint(word, *clue) for word, clue in turns if isinstance(clue, Counts)]


class LetterSolver:
    """A search for the sets of `length` letters that satisfy some constraints.

    Its private methods represent a set of letters as a bit mask, with one bit for each letter.
    """

    def __init__(self, constraints: Iterable[MatchConstraint], alphabet: str, length: int) -> None:
        constraints = list(constraints)
        letters = sorted(set(alphabet).union(*(constraint.letters for constraint in constraints)))
        self._bits = {letter: 1 << index for index, letter in enumerate(letters)}
        self._all = self._mask(letters)
        self._placing = Placing(
            [(c.letters, c.in_place) for c in constraints if c.in_place is not None], length
        )
        self._tried = self._mask("".join(constraint.letters for constraint in constraints))
        self._placeable: dict[int, bool] = {}
        masked = {(self._mask(each.letters), each.matching) for each in constraints}
        # The letters that a guess lacks hold the rest of the secret. Adding that as a constraint
        # ends hopeless searches early.
        masked |= {(self._all & ~mask, length - matching) for mask, matching in masked}
        self._constraints = [*sorted(masked), (self._all, length)]

    def allows(self, notes: Notes) -> bool:
        """Return whether any set of letters fits both the constraints and the notes."""
        return self._find_set(self._mask(notes.inside), self._mask(notes.outside)) is not None

    def conclusions(self, notes: Notes) -> Notes | None:
        """Return the letters that are in every set that fits, and those that are in none.

        Return None if no set fits both the constraints and the notes.
        """
        inside, outside = self._mask(notes.inside), self._mask(notes.outside)
        example = self._find_set(inside, outside)
        if example is None:
            return None
        in_all = in_any = example
        # For each letter that every set so far agrees on, look for a set that disagrees.
        for bit in self._bits.values():
            if bit & in_all:
                other = self._find_set(inside, outside | bit)
                if other is None:
                    inside |= bit
            elif not bit & in_any:
                other = self._find_set(inside | bit, outside)
                if other is None:
                    outside |= bit
            else:
                continue
            if other is not None:
                in_all, in_any = in_all & other, in_any | other
        return Notes(self._letters(in_all), self._letters(~in_any))

    def _find_set(self, inside: int, outside: int) -> int | None:
        """Return a set that fits, with every letter of `inside` and none of `outside`, or None.

        Each pass decides the letters that a constraint forces. When none is forced, it takes a
        letter from the constraint with the fewest solutions, and tries it in and then out. Tried
        letters come first, since only they decide whether the set can be put in order.
        """
        if inside & outside:
            return None
        while unknown := self._all & ~(inside | outside):
            tightest, fewest_ways = 0, inf
            for mask, matching in self._constraints:
                free = mask & ~(inside | outside)
                needed, room = matching - (mask & inside).bit_count(), free.bit_count()
                if not 0 <= needed <= room:
                    return None
                if needed == 0:
                    outside |= free
                elif needed == room:
                    inside |= free
                elif (ways := comb(room, needed)) < fewest_ways:
                    tightest, fewest_ways = free, ways
            if not unknown & (inside | outside):  # this pass decided no letter
                if not (unknown & self._tried or self._can_place(inside)):
                    return None
                choices = tightest & self._tried or unknown & self._tried or tightest
                bit = choices & -choices  # the lowest bit that is set
                return self._find_set(inside | bit, outside) or self._find_set(
                    inside, outside | bit
                )
        fits = all((mask & inside).bit_count() == matching for mask, matching in self._constraints)
        return inside if fits and self._can_place(inside) else None

    def _can_place(self, inside: int) -> bool:
        """Return whether some order of a set's letters gives every In-Place count."""
        tried = inside & self._tried
        if tried not in self._placeable:
            self._placeable[tried] = self._placing.allows(sorted(self._letters(tried)))
        return self._placeable[tried]

    def _mask(self, letters: Iterable[str]) -> int:
        return sum(self._bits.get(letter, 0) for letter in set(letters))

    def _letters(self, mask: int) -> frozenset[str]:
        return frozenset(letter for letter, bit in self._bits.items() if bit & mask)
