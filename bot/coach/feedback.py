"""The engine's clues and its hard-mode rule, computed for many words at once."""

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

_BLOCK_CELLS = 2**22  # tables are built in blocks, to bound the temporary arrays
_LONGEST_IN_A_BYTE = 5  # five letters have 243 patterns of marks, which fit in a byte


def encode_words(words: Sequence[str]) -> Letters:
    """Return equally long words as code points, with a row per position and a column per word."""
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return np.ascontiguousarray(points.reshape(len(words), len(words[0]) if words else 0).T)


def clue_table(mode: Mode, guesses: Letters, secrets: Letters) -> Clues:
    """Return a number for each clue, with a row per secret and a column per guess."""
    table = np.empty((secrets.shape[1], guesses.shape[1]), _dtype(len(guesses)))
    numbers = _clue_numbers(mode.clue_from_marks, len(guesses))
    step = max(1, _BLOCK_CELLS // len(table))
    for start in range(0, guesses.shape[1], step):
        block = slice(start, start + step)
        codes = _mark_codes(guesses[:, block], secrets)
        if codes.itemsize == 1:
            # Unlike numpy's look-ups, `translate` doesn't first widen every byte to an index.
            clues = codes.tobytes().translate(numbers.tobytes().ljust(256))
            table[:, block] = np.frombuffer(clues, np.uint8).reshape(codes.shape).T
        else:
            table[:, block] = numbers.take(codes).T
    return table


def obeys_hard_mode(words: Letters, guess: str, secret: str) -> NDArray[np.bool_]:
    """Return, for each of the words, whether hard mode allows it after `guess`."""
    legal = np.ones(words.shape[1], np.bool_)
    revealed: Counter[str] = Counter()
    for column, letter, found in zip(words, guess, mark(guess, secret), strict=True):
        if found is Mark.IN_PLACE:
            legal &= column == ord(letter)
        if found is not Mark.ABSENT:
            revealed[letter] += 1
    for letter, needed in revealed.items():
        legal &= (words == ord(letter)).sum(axis=0, dtype=np.uint8) >= needed
    return legal


def _mark_codes(guesses: Letters, secrets: Letters) -> Clues:
    """Return the marks as base-3 numbers, with a row per guess and a column per secret.

    What a letter adds to the number depends only on the positions at which the two words have that
    letter. So every guess's row is a sum of some of the same few hundred rows.
    """
    length = len(guesses)
    mask_count = 2**length  # a set of positions is a bit mask, and there are this many
    positions = _position_masks(guesses, guesses[:, None])
    # A repeated letter counts once, at its first position.
    positions[positions & ((1 << np.arange(length)[:, None]) - 1) != 0] = 0
    # Pack each letter and its mask into one number, and work out a row for each distinct pair.
    pairs, pair_indices = np.unique(guesses * mask_count + positions, return_inverse=True)
    letters, letter_of_pair = np.unique(pairs // mask_count, return_inverse=True)
    in_secret = _position_masks(letters[:, None], secrets)[letter_of_pair]
    rows = _letter_codes(length).take((pairs % mask_count * mask_count)[:, None] + in_secret)
    codes = np.zeros((guesses.shape[1], secrets.shape[1]), _dtype(length))
    for indices in pair_indices.reshape(guesses.shape):
        codes += rows[indices]
    return codes


def _position_masks(letters: Letters, words: Letters) -> NDArray[np.uint8]:
    """Return bit masks of the positions at which each word has each letter, by broadcasting."""
    bits = [(letters == row) * np.uint8(1 << position) for position, row in enumerate(words)]
    positions: NDArray[np.uint8] = np.bitwise_or.reduce(bits)
    return positions


def _dtype(length: int) -> type[np.uint8 | np.uint16]:
    return np.uint8 if length <= _LONGEST_IN_A_BYTE else np.uint16


@cache
def _letter_codes(length: int) -> Clues:
    """Return a table of what one letter adds to a mark code.

    The index is `in_guess * 2**length + in_secret`, where the two are bit masks of the letter's
    positions in the guess and in the secret.
    """
    in_guess, in_secret = np.divmod(np.arange(4**length), 2**length)  # every pair of masks
    unmatched = np.bitwise_count(in_secret & ~in_guess).astype(np.intp)
    codes = np.zeros_like(in_guess)
    for position in range(length):
        guessed, there = in_guess >> position & 1, in_secret >> position & 1
        elsewhere = guessed & ~there & (unmatched > 0)
        unmatched -= elsewhere
        # Append a base-3 digit: 2 for in place, 1 for elsewhere and 0 for absent.
        codes = 3 * codes + 2 * (guessed & there) + elsewhere
    return codes.astype(_dtype(length))


@cache
def _clue_numbers(clue_from_marks: Callable[[Marks], Clue], length: int) -> Clues:
    """Return a table from mark code to clue number. Codes with the same clue share a number."""
    numbers: dict[Clue, int] = {}
    every = product((Mark.ABSENT, Mark.ELSEWHERE, Mark.IN_PLACE), repeat=length)
    return np.array(
        [numbers.setdefault(clue_from_marks(m), len(numbers)) for m in every], _dtype(length)
    )
