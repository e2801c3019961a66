"""The search for the plan that takes the fewest guesses over all secrets.

Each pass tries more of the best-looking guesses in every position and starts from the plans of
the pass before, so there is a complete plan whenever the budget runs out.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from math import log
from typing import NamedTuple

import numpy as np

from bot.coach.feedback import Indices, clue_table, obeys_hard_mode, spell
from bot.coach.groups import Scores, weigh
from bot.engine import Mode
from bot.errors import HostError

Group = tuple[int, ...]  # the secrets still possible

MAX_DEPTH = 150  # guesses in one game; well inside Python's recursion limit
_SCALE = 1000  # estimates are in thousandths of a guess
_CROWDING = 0.15  # how fast a group's real cost outgrows its lower bound
_SMALL_GROUP = 19  # beyond this, a possible word hardly ever tells the others apart
_SPARES = 4  # guesses ranked per guess tried, since many split a group the same way

# Work is counted in table cells read rather than in seconds, so that results repeat.
_WORK_TO_RANK = 40_000
_WORK_TO_SPLIT = 3_000


class Plan(NamedTuple):
    cost: int  # guesses over all its secrets, plus penalties
    guess: int
    may_win: bool
    branches: tuple["Plan", ...] = ()

    def lines(self, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Each secret's guesses, ending with the secret."""
        if self.may_win:
            yield (words[self.guess],)
        for branch in self.branches:
            for line in branch.lines(words):
                yield (words[self.guess], *line)


class Rules(NamedTuple):
    mode: Mode
    hard: bool
    left: int | None  # guesses before the game is lost
    penalty: int  # added for each secret that is found too late


@dataclass(slots=True)
class _Node:
    options: Indices  # the best-looking guesses, best first
    plan: Plan | None = None
    width: int = 0  # how many of the options the plan was chosen from


class Search:
    """`words` may be guessed, and the first `secrets` of them may be the secret."""

    def __init__(self, rules: Rules, words: Sequence[str], secrets: int) -> None:
        self._rules = rules
        self._words = words
        self._letters = spell(words)
        self._table = clue_table(rules.mode, self._letters, self._letters[:, :secrets])
        self._nodes: dict[tuple[Group, int | None, bytes], _Node] = {}
        self._width = self._widest = self._work = self._budget = 0
        self._progress: Callable[[float], object] | None = None

    def run(
        self,
        openers: Sequence[int],
        widest: int,
        budget: int,
        progress: Callable[[float], object] | None = None,
    ) -> Plan:
        """The best plan found that starts with one of `openers`.

        `progress` is told what share of the budget is spent.
        """
        self._nodes.clear()
        self._width, self._widest, self._work, self._budget = 1, widest, 0, budget
        self._progress = progress
        group, legal = tuple(range(len(self._table))), np.arange(len(self._words))
        root = _Node(self._rank(group, 0, np.array(openers)))
        while True:
            plan = self._improve(root, group, 0, legal)
            if self._width == widest or self._work >= budget:
                return plan
            self._width = min(2 * self._width, widest)

    def _best(self, group: Group, depth: int, legal: Indices) -> Plan:
        if depth > MAX_DEPTH:
            raise HostError(
                f"These words have too little in common to find in {MAX_DEPTH} guesses."
            )
        # In hard mode the same secrets can be reached with different guesses left to play.
        history = blake2b(legal.tobytes(), digest_size=16).digest() if self._rules.hard else b""
        key = group, self._left(depth), history
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = _Node(self._options(group, depth, legal))
        return self._improve(node, group, depth, legal)

    def _improve(self, node: _Node, group: Group, depth: int, legal: Indices) -> Plan:
        tried: set[object] = set()
        for guess in node.options.tolist() if node.width < self._width else ():
            if node.plan and (len(tried) == self._width or self._work >= self._budget):
                break
            parts = self._split(group, guess)
            split = guess if self._rules.hard else parts
            if split in tried or (node.plan and parts == (group,)):
                continue
            tried.add(split)
            node.plan = self._try(guess, group, parts, depth, legal, node.plan)
            if node.plan.cost == self._floor(len(group), depth):
                break
        node.width = self._width
        assert node.plan  # the first option is always played out
        return node.plan

    def _try(
        self,
        guess: int,
        group: Group,
        parts: tuple[Group, ...],
        depth: int,
        legal: Indices,
        rival: Plan | None,
    ) -> Plan:
        """The plan that starts with `guess`, or `rival` as soon as that can't be beaten."""
        may_win = guess in group
        floors = {part: self._floor(len(part), depth + 1) for part in parts}
        cost = len(group) + sum(floors.values())
        if may_win and self._left(depth) == 0:
            cost += self._rules.penalty
        branches = []
        for part in sorted(parts, key=len, reverse=True):
            if rival and cost >= rival.cost:
                return rival
            if len(part) <= 2:
                branch = self._one_by_one(part, depth + 1)
            else:
                branch = self._best(part, depth + 1, self._narrow(legal, guess, part[0]))
            cost += branch.cost - floors[part]
            branches.append(branch)
        if rival and cost >= rival.cost:
            return rival
        return Plan(cost, guess, may_win, tuple(branches))

    def _one_by_one(self, group: Group, depth: int) -> Plan:
        rest = (self._one_by_one(group[1:], depth + 1),) if group[1:] else ()
        return Plan(self._floor(len(group), depth), group[0], True, rest)

    def _options(self, group: Group, depth: int, legal: Indices) -> Indices:
        # A possible word that leaves at most one pair can't be beaten by one that can't win,
        # unless the pair would be found too late. This settles most small groups.
        if len(group) <= _SMALL_GROUP:
            pairs = 0 if self._left(depth) == 2 else 1
            clues = self._table.take(group, axis=0).take(group, axis=1).T
            counts = [len(set(column)) for column in clues.tolist()]
            if max(counts) >= len(group) - pairs:
                return np.array([group[counts.index(max(counts))]])
        return self._rank(group, depth, legal)

    def _rank(self, group: Group, depth: int, guesses: Indices) -> Indices:
        rows = self._table.take(group, axis=0)
        if len(guesses) < len(self._words):
            rows = rows.take(guesses, axis=1)
        self._spend(_WORK_TO_RANK + rows.size)
        weights = _estimates(len(group), self._left(depth + 1), self._rules.penalty)
        wins = np.zeros(len(self._words), np.bool_)
        wins[list(group)] = True
        saved = _SCALE if self._left(depth) == 0 else weights[1]
        scores = weigh(rows, weights) - wins[guesses] * saved
        # Folding the index in breaks ties in the order of the words.
        keys = scores * len(self._words) + guesses
        kept = min(len(keys), self._widest * _SPARES)
        best: Indices = np.sort(np.partition(keys, kept - 1)[:kept])
        return best % len(self._words)

    def _split(self, group: Group, guess: int) -> tuple[Group, ...]:
        """The secrets that `guess` doesn't win against, grouped by clue."""
        self._spend(_WORK_TO_SPLIT + _WORK_TO_SPLIT * len(group) // 20)
        parts: dict[int, list[int]] = {}
        for secret in group:
            if secret != guess:
                parts.setdefault(self._table.item(secret, guess), []).append(secret)
        return tuple(map(tuple, parts.values()))

    def _narrow(self, legal: Indices, guess: int, secret: int) -> Indices:
        if not self._rules.hard:
            return legal
        self._spend(_WORK_TO_RANK)
        letters = self._letters.take(legal, axis=1)
        return legal[obeys_hard_mode(letters, self._words[guess], self._words[secret])]

    def _left(self, depth: int) -> int | None:
        return None if self._rules.left is None else max(0, self._rules.left - depth)

    def _floor(self, size: int, depth: int) -> int:
        return _floor(size, self._left(depth), self._rules.penalty)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._progress:
            self._progress(min(1, self._work / self._budget))


def _floor(size: int, left: int | None, penalty: int) -> int:
    """The least a group can cost: one secret is guessed at once, and all the others next."""
    late = size - left if left is not None and left < 2 else 0
    return 2 * size - 1 + late * penalty


@lru_cache(maxsize=1024)
def _estimates(largest: int, left: int | None, penalty: int) -> Scores:
    """What a group of each size up to `largest` is likely to cost."""
    costs = (
        _floor(size, left, penalty) + _CROWDING * size * log(size) for size in range(1, largest + 1)
    )
    return np.array([0, *(round(cost * _SCALE) for cost in costs)], np.int64)
