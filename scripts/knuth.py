"""Knuth's five-letter words, in the Stanford GraphBase's order."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SOURCE = Path("/usr/share/doc/python3-networkx/examples/graph/words_dat.txt.gz")

COMMON, ADVANCED = "*", "+"
CLASS_WEIGHTS = {COMMON: 100, ADVANCED: 10}
CORPUS_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)
MODULUS = 2**31


class RankedWord(NamedTuple):
    """One of Knuth's words, with its class and the weight by which it is ranked."""

    word: str
    common: bool
    weight: int


def ranked() -> list[RankedWord]:
    """Return every word, the most frequent first."""
    with gzip.open(SOURCE, "rt", encoding="ascii") as lines:
        entries = [_parse(line.rstrip()) for line in lines if not line.startswith("*")]
    # A game's seed is an index into this list, so ties must be in the GraphBase's order. That comes
    # from two sorts, each by the top 8 bits of a 31-bit random number.
    entries.reverse()
    numbers = _gb_flip(seed=0)
    for _ in range(2):
        entries.sort(key=lambda _: next(numbers) >> 23)
        entries.reverse()
    return sorted(entries, key=lambda entry: -entry.weight)


def _parse(line: str) -> RankedWord:
    """Parse a line that has five letters, a class mark, and a count for each corpus."""
    word, word_class, counts = line[:5], line[5:6], line[6:].split(",")
    uses = sum(int(n or 0) * weight for n, weight in zip(counts, CORPUS_WEIGHTS, strict=False))
    return RankedWord(word, word_class == COMMON, CLASS_WEIGHTS.get(word_class, 0) + uses)


def _gb_flip(seed: int) -> Iterator[int]:
    """Yield the random numbers of GB_FLIP, the GraphBase's generator.

    The arithmetic and constants are Knuth's, and the state is indexed from 1, as his is.
    """
    state = [0] * 56
    state[55] = previous = seed = seed % MODULUS
    following = 1
    for step in range(1, 55):
        state[21 * step % 55] = following
        seed = seed >> 1 | (seed & 1) << 30  # rotate its 31 bits right by one
        previous, following = following, (previous - following - seed) % MODULUS

    def cycle() -> None:
        for i in range(1, 56):
            state[i] = (state[i] - state[i + 31 if i <= 24 else i - 24]) % MODULUS

    for _ in range(5):
        cycle()
    yield from state[54:0:-1]
    while True:
        cycle()
        yield from state[55:0:-1]
