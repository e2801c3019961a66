"""The engine's clues and its hard-mode rule, for many words at once."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.engine import Clue, Mark, Mode, mark
from bot.words.builtin import WORD_LENGTH

Letters = NDArray[np.uint32]  # code points: a row per position, a column per word
Clues = NDArray[np.uint8]  # equal numbers stand for equal clues
Indices = NDArray[np.intp]

_BLOCK_CELLS = 1 << 22  # tables are built in blocks, to bound the temporary arrays
_PLACES = 1 << WORD_LENGTH  # a set of positions is a bit mask below this


def spell(words: Sequence[str]) -> Letters:
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return np.ascontiguousarray(points.reshape(len(words), WORD_LENGTH).T)


def clue_table(mode: Mode, guesses: Letters, secrets: Letters) -> Clues:
    """A row per secret and a column per guess."""
    table = np.empty((secrets.shape[1], guesses.shape[1]), np.uint8)
    step = max(1, _BLOCK_CELLS // len(table))
    for start in range(0, guesses.shape[1], step):
        block = slice(start, start + step)
        # Unlike numpy's look-ups, `translate` doesn't first widen every byte to an index.
        clues = _codes(guesses[:, block], secrets).tobytes().translate(_clue_numbers(mode))
        table[:, block] = np.frombuffer(clues, np.uint8).reshape(-1, len(table)).T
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
    places = _places(guesses, guesses[:, None])
    # A repeated letter counts once, at its first position.
    places[places & ((1 << np.arange(WORD_LENGTH)[:, None]) - 1) != 0] = 0
    kinds, uses = np.unique(guesses * _PLACES + places, return_inverse=True)
    letters, letter_of_kind = np.unique(kinds // _PLACES, return_inverse=True)
    in_secret = _places(letters[:, None], secrets)[letter_of_kind]
    rows = _shares().take((kinds % _PLACES * _PLACES)[:, None] + in_secret)
    codes = np.zeros((guesses.shape[1], secrets.shape[1]), np.uint8)
    for used in uses.reshape(guesses.shape):
        codes += rows[used]
    return codes


def _places(letters: Letters, words: Letters) -> NDArray[np.uint8]:
    """Where each word has each letter, as bit masks. The two broadcast."""
    bits = [(letters == row) * np.uint8(1 << position) for position, row in enumerate(words)]
    places: NDArray[np.uint8] = np.bitwise_or.reduce(bits)
    return places


@cache
def _shares() -> Clues:
    """One letter's share of the code, by its places in the guess and in the secret."""

    def word(places: int, filler: str) -> str:
        return "".join("a" if places >> position & 1 else filler for position in range(WORD_LENGTH))

    pairs = product(range(_PLACES), repeat=2)
    marks = [mark(word(in_guess, "b"), word(in_secret, "c")) for in_guess, in_secret in pairs]
    return np.array(np.dot(marks, 3 ** np.arange(WORD_LENGTH)[::-1]), np.uint8)


@cache
def _clue_numbers(mode: Mode) -> bytes:
    """For each code, a small number that it shares with the codes the mode can't tell from it."""
    numbers: dict[Clue, int] = {}
    every = product((Mark.ABSENT, Mark.ELSEWHERE, Mark.IN_PLACE), repeat=WORD_LENGTH)
    by_code = bytes(numbers.setdefault(mode.reveal(marks), len(numbers)) for marks in every)
    return by_code.ljust(256)
