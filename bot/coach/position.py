"""Which words are still possible as a game goes on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from zlib import crc32

import numpy as np

from bot.coach.feedback import Clues, Letters, clue_table, encode_words, obeys_hard_mode
from bot.engine import CHEAT_CODE, Mode
from bot.words import builtin

MAX_EXACT_SECRETS = 6_000  # guesses are rated against every possible word, up to this many
SAMPLE_SIZE = 1_500  # with more possible words than that, against a sample of this many
MAX_OWN_GUESSES = 4_000  # how many of a custom list's unfamiliar words are considered as guesses
_FULL_SAMPLE_TURNS = 8  # after this the samples shrink, so that a very long game stays quick
_MIN_SAMPLE = 100


@dataclass(frozen=True)
class Position:
    """What a player knows at one point in a game.

    It doesn't hold the secret, which affects it only through the clues.
    """

    mode: Mode
    hard: bool
    possible: tuple[str, ...]  # shuffled, so that any first few are a fair sample
    legal: tuple[str, ...]  # the guesses worth considering besides the possible words
    trimmed: bool  # whether `legal` lacks some of the list's own words
    obscure: frozenset[str]  # possible words that few players would know
    turn: int = 0

    @classmethod
    def opening(
        cls, mode: Mode, hard: bool, words: Sequence[str], *, key: str | None, listed_only: bool
    ) -> "Position":
        """Return the position before the first guess, with `words` as the possible secrets.

        From a built-in list, which has a `key`, only the familiar words are suggested; from a
        custom list, any word is. With `listed_only`, no word from outside the list is suggested.
        """
        # A checksum shuffles the same way in every process.
        shuffled = sorted(set(words), key=lambda word: (crc32(word.encode()), word))
        listed = set(shuffled)
        known = builtin.familiar(mode, key)
        rare = listed - builtin.offensive(mode.language).union(known)
        own = [] if key else [word for word in shuffled if word in rare]
        familiar = [word for word in known if not listed_only or word in listed]
        legal = (*familiar, *own[:MAX_OWN_GUESSES])
        obscure = frozenset(rare if key else ())
        return cls(mode, hard, tuple(shuffled), legal, len(own) > MAX_OWN_GUESSES, obscure)

    @property
    def guesses_left(self) -> int | None:
        return None if self.mode.limit is None else self.mode.limit - self.turn

    @cached_property
    def sample(self) -> tuple[str, ...]:
        """Return the possible words that guesses are rated against: all, unless there are many."""
        size = MAX_EXACT_SECRETS if len(self.possible) <= MAX_EXACT_SECRETS else SAMPLE_SIZE
        size = size * _FULL_SAMPLE_TURNS**2 // max(self.turn, _FULL_SAMPLE_TURNS) ** 2
        return self.possible[: max(size, _MIN_SAMPLE)]

    @property
    def sampled(self) -> bool:
        """Return whether some secrets or guesses were left out, which makes ratings estimates."""
        return self.trimmed or len(self.sample) < len(self.possible)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """Return the guesses to rate, starting with the words of the sample."""
        return tuple(dict.fromkeys(self.sample + self.legal))

    def clues(self, guess: str) -> Clues:
        """Return the number of the clue that `guess` would get from each possible word."""
        return clue_table(self.mode, encode_words([guess]), self._letters)[:, 0]

    def equivalent_secret(self, guess: str, secret: str) -> str:
        """Return the first possible word that gives `guess` the same clue as `secret` does."""
        clues = self.clues(guess)
        return self.possible[int((clues == clues[self.possible.index(secret)]).argmax())]

    def play(self, guess: str, secret: str) -> "Position":
        """Return the position after the guess, or this same object if the guess changes nothing."""
        possible, legal = self.possible, self.legal
        if guess != CHEAT_CODE:
            clues = self.clues(guess)
            kept = np.flatnonzero(clues == clues[possible.index(secret)])
            if len(kept) < len(possible):
                possible = tuple([possible[index] for index in kept.tolist()])
            if self.hard and legal:
                legal = tuple(compress(legal, obeys_hard_mode(encode_words(legal), guess, secret)))
        if self.guesses_left is None and (possible, legal) == (self.possible, self.legal):
            return self  # nothing was learned or used up
        return replace(self, possible=possible, legal=legal, turn=self.turn + 1)

    @cached_property
    def _letters(self) -> Letters:
        return encode_words(self.possible)
