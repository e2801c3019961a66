"""The best guess in a position, and how other guesses rate against it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.coach.feedback import clue_table, encode_words
from bot.coach.groups import Scores, score_guesses
from bot.coach.position import Position
from bot.coach.search import Plan, Search, SearchRules
from bot.words import builtin

MAX_SEARCHED = 30  # with this many words possible or fewer, guesses are played out to the end

_OBSCURE_ALLOWED_AT = 2  # with this many words left or fewer, obscure ones may be suggested
_SEARCH_WIDTH = 4
_SEARCH_BUDGET = 8_000_000
_SCALE = 2**20  # information is counted in integers, with this many to a bit


class Evaluator:
    """A rater of the guesses in one position.

    With few words possible, it searches for the guess that finishes soonest. With more, it prefers
    the guess whose clue gives the most information.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._sample_size = len(position.sample)

    @cached_property
    def best(self) -> str:
        """Return the best guess, which is offensive or obscure only if no other is of any use."""
        possible, words = self.position.possible, self.position.candidates
        offensive, obscure = builtin.offensive(self.position.mode.language), self.position.obscure
        likeliest = min(possible, key=lambda word: (word in offensive, word in obscure))
        if self._must_guess_secret:
            return likeliest
        unwanted = offensive | obscure if len(possible) > _OBSCURE_ALLOWED_AT else offensive
        acceptable = [index for index, word in enumerate(words) if word not in unwanted]
        if not acceptable:
            return likeliest
        if self._sample_size <= MAX_SEARCHED:
            best = words[self._search(words, acceptable).guess]
        else:
            # Among equals the first wins, and the possible words come first.
            best = words[acceptable[self._information(words)[acceptable].argmax()]]
        return best if self._splits_words(best) else likeliest

    def quality(self, guess: str) -> float:
        """Rate a guess from 0, if it is wasted, to 1, if it is at least as good as the best."""
        if self._must_guess_secret:
            return 1 if guess in self.position.possible else 0
        if guess == self.best:
            return 1
        if not self._splits_words(guess):
            return 0
        found, most = self._information([guess, self.best]).tolist()
        quality: float = min(found / most, 1) if most else 1
        if self._sample_size <= MAX_SEARCHED:
            # A guess that tells something is never as bad as a wasted one, whatever it costs.
            lost = (self._cost(guess) - self._cost(self.best)) / self._sample_size
            quality = max(1 - lost, quality / 4)
        return min(quality, 1)

    @property
    def _must_guess_secret(self) -> bool:
        """Return whether only a possible word will do, because one word or one guess is left."""
        return self._sample_size == 1 or self.position.guesses_left == 1

    def _splits_words(self, guess: str) -> bool:
        """Return whether the guess's clue would rule out any possible word."""
        clues = self.position.clues(guess)
        return bool(clues.min() < clues.max())

    def _cost(self, guess: str) -> int:
        """Return the guesses needed over all possible secrets, if this one is played next."""
        words = self.position.candidates
        if guess not in words:
            words += (guess,)
        return self._search(words, [words.index(guess)]).cost

    def _search(self, words: Sequence[str], openers: Sequence[int]) -> Plan:
        mode = self.position.mode
        rules = SearchRules(mode, self.position.hard, self.position.guesses_left, mode.loss_cost)
        return Search(rules, words, self._sample_size).run(openers, _SEARCH_WIDTH, _SEARCH_BUDGET)

    def _information(self, guesses: Sequence[str]) -> Scores:
        """Return the entropy of each guess's clue, multiplied by the size of the sample."""
        sizes = np.arange(self._sample_size + 1)
        uncertainty: Scores = np.rint(sizes * np.log2(sizes.clip(1)) * _SCALE).astype(np.int64)
        table = clue_table(
            self.position.mode, encode_words(guesses), encode_words(self.position.sample)
        )
        return int(uncertainty[-1]) - score_guesses(table, uncertainty)
