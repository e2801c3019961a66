"""The engine's clues and its hard-mode rule, for many words at once."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.engine import Clue, Mark, Marks, Mode, mark

Letters = NDArray[np.uint32]  # code points: a row per position, a column per word
Clues = NDArray[np.uint8 | np.uint16]  # equal numbers stand for equal clues
Indices = NDArray[np.intp]

_BLOCK_CELLS = 1 << 22  # tables are built in blocks, to bound the temporary arrays
_LONGEST_IN_A_BYTE = 5  # letters, whose marks have 243 forms


def spell(words: Sequence[str]) -> Letters:
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return np.ascontiguousarray(points.reshape(len(words), len(words[0]) if words else 0).T)


def clue_table(mode: Mode, guesses: Letters, secrets: Letters) -> Clues:
    """A row per secret and a column per guess."""
    table = np.empty((secrets.shape[1], guesses.shape[1]), _dtype(len(guesses)))
    step = max(1, _BLOCK_CELLS // len(table))
    for start in range(0, guesses.shape[1], step):
        block = slice(start, start + step)
        codes, numbers = (
            _codes(guesses[:, block], secrets),
            _clue_numbers(mode.reveal, len(guesses)),
        )
        if codes.itemsize == 1:
            # Unlike numpy's look-ups, `translate` doesn't first widen every byte to an index.
            clues = codes.tobytes().translate(numbers.tobytes().ljust(256))
            table[:, block] = np.frombuffer(clues, np.uint8).reshape(codes.shape).T
        else:
            table[:, block] = numbers.take(codes).T
    return table


def obeys_hard_mode(words: Letters, guess: str, secret: str) -> NDArray[np.bool_]:
    """Which words may follow `guess`."""
    legal = np.ones(words.shape[1], np.bool_)
    lit: Counter[str] = Counter()
    for column, letter, found in zip(words, guess, mark(guess, secret), strict=True):
        if found is Mark.IN_PLACE:
            legal &= column == ord(letter)
        if found is not Mark.ABSENT:
            lit[letter] += 1
    for letter, needed in lit.items():
        legal &= (words == ord(letter)).sum(axis=0, dtype=np.uint8) >= needed
    return legal


def _codes(guesses: Letters, secrets: Letters) -> Clues:
    """The marks as base-3 numbers, a row per guess.

    A letter's share of the number depends only on where the two words have that letter, so
    guesses are sums of the same few hundred rows.
    """
    length = len(guesses)
    masks = 1 << length  # a set of positions is a bit mask below this
    places = _places(guesses, guesses[:, None])
    # A repeated letter counts once, at its first position.
    places[places & ((1 << np.arange(length)[:, None]) - 1) != 0] = 0
    kinds, uses = np.unique(guesses * masks + places, return_inverse=True)
    letters, letter_of_kind = np.unique(kinds // masks, return_inverse=True)
    in_secret = _places(letters[:, None], secrets)[letter_of_kind]
    rows = _shares(length).take((kinds % masks * masks)[:, None] + in_secret)
    codes = np.zeros((guesses.shape[1], secrets.shape[1]), _dtype(length))
    for used in uses.reshape(guesses.shape):
        codes += rows[used]
    return codes


def _places(letters: Letters, words: Letters) -> NDArray[np.uint8]:
    """Where each word has each letter, as bit masks. The two broadcast."""
    bits = [(letters == row) * np.uint8(1 << position) for position, row in enumerate(words)]
    places: NDArray[np.uint8] = np.bitwise_or.reduce(bits)
    return places


def _dtype(length: int) -> type[np.uint8 | np.uint16]:
    return np.uint8 if length <= _LONGEST_IN_A_BYTE else np.uint16


@cache
def _shares(length: int) -> Clues:
    """One letter's share of the code, by its places in the guess and in the secret."""
    in_guess, in_secret = np.divmod(np.arange(1 << 2 * length), 1 << length)
    unmatched = np.bitwise_count(in_secret & ~in_guess).astype(np.intp)
    shares = np.zeros_like(in_guess)
    for position in range(length):
        guessed, there = in_guess >> position & 1, in_secret >> position & 1
        elsewhere = guessed & ~there & (unmatched > 0)
        unmatched -= elsewhere
        shares = 3 * shares + 2 * (guessed & there) + elsewhere
    return shares.astype(_dtype(length))


@cache
def _clue_numbers(reveal: Callable[[Marks], Clue], length: int) -> Clues:
    """For each code, a small number that it shares with the codes the mode can't tell from it."""
    numbers: dict[Clue, int] = {}
    every = product((Mark.ABSENT, Mark.ELSEWHERE, Mark.IN_PLACE), repeat=length)
    return np.array([numbers.setdefault(reveal(m), len(numbers)) for m in every], _dtype(length))
