"""The best guess in a position, and how another guess compares with it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.coach.feedback import clue_table, spell
from bot.coach.groups import Scores, weigh
from bot.coach.position import Position
from bot.coach.search import Plan, Rules, Search
from bot.words import builtin

LOOK_AHEAD = 30  # with this many words possible or fewer, guesses are played out to the end

_LAST_FEW = 2  # among so few, an obscure word is worth naming
_WIDTH = 4
_BUDGET = 8_000_000
_SCALE = 1 << 20  # information is counted in whole fractions of a bit


class Judge:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._size = len(position.sample)

    @cached_property
    def best(self) -> str:
        """Offensive or obscure only if no other guess would be of any use."""
        possible, words = self.position.possible, self.position.vocabulary
        offensive, obscure = builtin.offensive(self.position.mode.language), self.position.obscure
        likeliest = min(possible, key=lambda word: (word in offensive, word in obscure))
        if self._must_win:
            return likeliest
        unwanted = offensive | obscure if len(possible) > _LAST_FEW else offensive
        polite = [index for index, word in enumerate(words) if word not in unwanted]
        if not polite:
            return likeliest
        if self._size <= LOOK_AHEAD:
            best = words[self._look_ahead(words, polite).guess]
        else:
            # Among equals the first wins, and the possible words come first.
            best = words[polite[self._information(words)[polite].argmax()]]
        return best if self._helps(best) else likeliest

    def merit(self, guess: str) -> float:
        """From 0 for a wasted guess to 1 for one at least as good as the best."""
        if self._must_win:
            return float(guess in self.position.possible)
        if guess == self.best:
            return 1
        if not self._helps(guess):
            return 0
        if self._size <= LOOK_AHEAD:
            merit = 1 - (self._cost(guess) - self._cost(self.best)) / self._size
        else:
            found, most = self._information([guess, self.best]).tolist()
            merit = found / most if most else 1
        return min(max(merit, 0), 1)

    @property
    def _must_win(self) -> bool:
        return self._size == 1 or self.position.left == 1

    def _helps(self, guess: str) -> bool:
        clues = self.position.clues(guess)
        return bool(clues.min() < clues.max())

    def _cost(self, guess: str) -> int:
        words = self.position.vocabulary
        if guess not in words:
            words += (guess,)
        return self._look_ahead(words, [words.index(guess)]).cost

    def _look_ahead(self, words: Sequence[str], openers: Sequence[int]) -> Plan:
        mode = self.position.mode
        rules = Rules(mode, self.position.hard, self.position.left, mode.loss_cost)
        return Search(rules, words, self._size).run(openers, _WIDTH, _BUDGET)

    def _information(self, guesses: Sequence[str]) -> Scores:
        """The entropy of each guess's clue, times the size of the sample."""
        sizes = np.arange(self._size + 1)
        doubt: Scores = np.rint(sizes * np.log2(sizes.clip(1)) * _SCALE).astype(np.int64)
        table = clue_table(self.position.mode, spell(guesses), spell(self.position.sample))
        return int(doubt[-1]) - weigh(table, doubt)
