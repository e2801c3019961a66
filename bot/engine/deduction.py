"""What follows, by logic alone, from Cinco's Matching counts and a player's notes.

A Cinco secret is a set of different letters, and each count says how many of them a guess has.
Neither the secret nor any word list is used, so this tells nothing that paper wouldn't.
"""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from bot.engine.game import Turn
from bot.engine.marks import Counts


class Notes(NamedTuple):
    inside: frozenset[str] = frozenset()
    outside: frozenset[str] = frozenset()


class Count(NamedTuple):
    """Exactly `matching` of these letters are in the secret."""

    letters: str
    matching: int

    def too_many(self, notes: Notes) -> bool:
        return len(notes.inside.intersection(self.letters)) > self.matching

    def too_few(self, notes: Notes) -> bool:
        return len(set(self.letters) - notes.outside) < self.matching


def counts_of(turns: Iterable[Turn]) -> list[Count]:
    return [Count(word, clue.matching) for word, clue in turns if isinstance(clue, Counts)]


class Logic:
    """The sets of `length` letters that fit some counts. Inside, a set of letters is a bit mask."""

    def __init__(self, counts: Iterable[Count], alphabet: str, length: int) -> None:
        counts = list(counts)
        letters = sorted(set(alphabet).union(*(count.letters for count in counts)))
        self._bits = {letter: 1 << index for index, letter in enumerate(letters)}
        self._all = self._mask(letters)
        sums = {(self._mask(letters), matching) for letters, matching in counts}
        # What a guess lacks is a count too, and saying so ends hopeless searches early.
        sums |= {(self._all & ~mask, length - matching) for mask, matching in sums}
        self._sums = [*sorted(sums), (self._all, length)]

    def allows(self, notes: Notes) -> bool:
        return self._example(self._mask(notes.inside), self._mask(notes.outside)) is not None

    def conclusions(self, notes: Notes) -> Notes | None:
        """The letters in every set that fits, and those in none. None if no set fits."""
        inside, outside = self._mask(notes.inside), self._mask(notes.outside)
        example = self._example(inside, outside)
        if example is None:
            return None
        in_all = in_any = example
        for bit in self._bits.values():  # look for a set that differs from all so far in this
            if bit & in_all:
                other = self._example(inside, outside | bit)
                inside |= bit if other is None else 0
            elif not bit & in_any:
                other = self._example(inside | bit, outside)
                outside |= bit if other is None else 0
            else:
                continue
            if other is not None:
                in_all, in_any = in_all & other, in_any | other
        return Notes(self._letters(in_all), self._letters(~in_any))

    def _example(self, inside: int, outside: int) -> int | None:
        """One set that fits. Fill in what a count forces; failing that, try a letter both ways."""
        if inside & outside:
            return None
        while unknown := self._all & ~(inside | outside):
            tightest, fewest_ways = 0, 1 << 62
            for mask, matching in self._sums:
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
            if not unknown & (inside | outside):
                bit = tightest & -tightest
                return self._example(inside | bit, outside) or self._example(inside, outside | bit)
        fits = all((mask & inside).bit_count() == matching for mask, matching in self._sums)
        return inside if fits else None

    def _mask(self, letters: Iterable[str]) -> int:
        return sum(self._bits.get(letter, 0) for letter in set(letters))

    def _letters(self, mask: int) -> frozenset[str]:
        return frozenset(letter for letter, bit in self._bits.items() if bit & mask)
