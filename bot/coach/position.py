"""What a player knows at one point in a game. The secret enters only through its clues."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from zlib import crc32

import numpy as np

from bot.coach.feedback import Clues, Letters, clue_table, obeys_hard_mode, spell
from bot.engine import CHEAT_CODE, Mode
from bot.words import builtin

MAX_SECRETS = 6_000  # guesses are rated against every possible word, up to this many
SAMPLE = 1_500  # and otherwise against this many
MAX_OWN_GUESSES = 4_000  # the list's words that are considered besides the familiar ones
_THOROUGH_TURNS = 8  # after this the samples shrink, so that a very long game stays quick
_MIN_SAMPLE = 100


@dataclass(frozen=True)
class Position:
    mode: Mode
    hard: bool
    possible: tuple[str, ...]  # shuffled, so that any first few are a fair sample
    legal: tuple[str, ...]  # the guesses worth considering besides the possible words
    trimmed: bool  # whether `legal` lacks some of the list's own words
    obscure: frozenset[str]  # possible words that few players would know
    turn: int = 0

    @classmethod
    def opening(
        cls, mode: Mode, hard: bool, words: Sequence[str], *, ours: bool, closed: bool
    ) -> "Position":
        """Of our own lists only the familiar words get suggested; of anyone else's, all."""
        # A checksum shuffles the same way in every process.
        shuffled = sorted(set(words), key=lambda word: (crc32(word.encode()), word))
        listed = set(shuffled)
        rare = listed - builtin.offensive(mode.language).union(builtin.familiar(mode))
        own = [] if ours else [word for word in shuffled if word in rare]
        familiar = [word for word in builtin.familiar(mode) if not closed or word in listed]
        legal = (*familiar, *own[:MAX_OWN_GUESSES])
        obscure = frozenset(rare if ours else ())
        return cls(mode, hard, tuple(shuffled), legal, len(own) > MAX_OWN_GUESSES, obscure)

    @property
    def left(self) -> int | None:
        return None if self.mode.limit is None else self.mode.limit - self.turn

    @cached_property
    def sample(self) -> tuple[str, ...]:
        size = MAX_SECRETS if len(self.possible) <= MAX_SECRETS else SAMPLE
        size = size * _THOROUGH_TURNS**2 // max(self.turn, _THOROUGH_TURNS) ** 2
        return self.possible[: max(size, _MIN_SAMPLE)]

    @property
    def sampled(self) -> bool:
        return self.trimmed or len(self.sample) < len(self.possible)

    @cached_property
    def vocabulary(self) -> tuple[str, ...]:
        """The guesses to rate, starting with the sample."""
        return tuple(dict.fromkeys(self.sample + self.legal))

    def clues(self, guess: str) -> Clues:
        """What `guess` would show against each possible word."""
        return clue_table(self.mode, spell([guess]), self._letters)[:, 0]

    def stand_in(self, guess: str, secret: str) -> str:
        """The first possible word that `guess` can't tell from `secret`."""
        clues = self.clues(guess)
        return self.possible[int((clues == clues[self.possible.index(secret)]).argmax())]

    def play(self, guess: str, secret: str) -> "Position":
        possible, legal = self.possible, self.legal
        if guess != CHEAT_CODE:
            clues = self.clues(guess)
            kept = np.flatnonzero(clues == clues[possible.index(secret)])
            if len(kept) < len(possible):
                possible = tuple(map(possible.__getitem__, kept.tolist()))
            if self.hard and legal:
                legal = tuple(compress(legal, obeys_hard_mode(spell(legal), guess, secret)))
        if self.left is None and (possible, legal) == (self.possible, self.legal):
            return self  # nothing was learned or used up
        return replace(self, possible=possible, legal=legal, turn=self.turn + 1)

    @cached_property
    def _letters(self) -> Letters:
        return spell(self.possible)
