"""The search for the plan that takes the fewest guesses over all secrets.

Each pass tries more of the best-looking guesses in every position and starts from the plans of the
pass before, so there is a complete plan whenever the budget runs out.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from math import log
from typing import NamedTuple

import numpy as np

from bot.coach.feedback import Indices, clue_table, encode_words, obeys_hard_mode
from bot.coach.groups import Scores, score_guesses
from bot.engine import Mode
from bot.errors import HostError

Group = tuple[int, ...]  # the indices of the secrets that are still possible

MAX_DEPTH = 150  # guesses in one game; well inside Python's recursion limit
_SCALE = 1000  # estimates are in thousandths of a guess
_COST_GROWTH = 0.15  # how fast a group's real cost outgrows its lower bound
_SMALL_GROUP = 19  # beyond this, a possible word hardly ever tells the others apart
_RANKED_PER_TRIED = 4  # guesses ranked per guess tried, since many split a group the same way

# Work is counted in table cells read rather than in seconds, so that results repeat.
_WORK_TO_RANK = 40_000
_WORK_TO_SPLIT = 3_000


class Plan(NamedTuple):
    """A decision tree: a guess, and what to play after each clue that it can get."""

    cost: int  # guesses over all its secrets, plus penalties
    guess: int  # an index into the search's words
    may_win: bool  # whether the guess is one of the secrets
    branches: tuple["Plan", ...] = ()  # a plan for each clue that the guess can get

    def lines(self, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Yield, for each secret, the guesses that the plan plays, ending with the secret."""
        if self.may_win:
            yield (words[self.guess],)
        for branch in self.branches:
            for line in branch.lines(words):
                yield (words[self.guess], *line)


class SearchRules(NamedTuple):
    """The rules of the game that a search plans for."""

    mode: Mode
    hard: bool
    left: int | None  # guesses before the game is lost
    penalty: int  # added for each secret that is found too late


@dataclass(slots=True)
class _Node:
    """The search's progress on one position, kept from one pass to the next."""

    options: Indices  # the best-looking guesses, best first
    plan: Plan | None = None
    width: int = 0  # how many of the options the plan was chosen from


class Search:
    """A search that may guess any of `words`, of which the first `secrets` can be the secret."""

    def __init__(self, rules: SearchRules, words: Sequence[str], secrets: int) -> None:
        self._rules = rules
        self._words = words
        self._letters = encode_words(words)
        self._table = clue_table(rules.mode, self._letters, self._letters[:, :secrets])
        self._nodes: dict[tuple[Group, int | None, bytes], _Node] = {}
        self._width = self._max_width = self._work = self._budget = 0
        self._progress: Callable[[float], object] | None = None

    def run(
        self,
        openers: Sequence[int],
        max_width: int,
        budget: int,
        progress: Callable[[float], object] | None = None,
    ) -> Plan:
        """Return the best plan found that starts with one of `openers`.

        At most `max_width` guesses are tried in each position. `progress` is called with the share
        of the budget that has been spent.
        """
        self._nodes.clear()
        self._width, self._max_width, self._work, self._budget = 1, max_width, 0, budget
        self._progress = progress
        group, legal = tuple(range(len(self._table))), np.arange(len(self._words))
        root = _Node(self._rank(group, 0, np.array(openers)))
        while True:
            plan = self._improve(root, group, 0, legal)
            if self._width == max_width or self._work >= budget:
                return plan
            self._width = min(2 * self._width, max_width)

    def _best_plan(self, group: Group, depth: int, legal: Indices) -> Plan:
        """Return the best plan for a group at the current width, reusing earlier passes' work."""
        if depth > MAX_DEPTH:
            problem = f"These words have too little in common to find in {MAX_DEPTH} guesses."
            raise HostError(problem)
        # In hard mode the same secrets can be reached with different guesses left to play.
        history = blake2b(legal.tobytes(), digest_size=16).digest() if self._rules.hard else b""
        key = group, self._guesses_left(depth), history
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = _Node(self._options(group, depth, legal))
        return self._improve(node, group, depth, legal)

    def _improve(self, node: _Node, group: Group, depth: int, legal: Indices) -> Plan:
        """Try as many of the node's options as the current width allows, and keep the best plan."""
        tried: set[object] = set()
        for guess in node.options.tolist() if node.width < self._width else ():
            if node.plan and (len(tried) == self._width or self._work >= self._budget):
                break
            parts = self._split(group, guess)
            split = guess if self._rules.hard else parts
            if split in tried or (node.plan and parts == (group,)):
                continue
            tried.add(split)
            node.plan = self._try_guess(guess, group, parts, depth, legal, node.plan)
            if node.plan.cost == self._lower_bound(len(group), depth):
                break
        node.width = self._width
        assert node.plan  # the first option is always played out
        return node.plan

    def _try_guess(
        self,
        guess: int,
        group: Group,
        parts: tuple[Group, ...],
        depth: int,
        legal: Indices,
        best: Plan | None,
    ) -> Plan:
        """Return the plan that starts with `guess`, or `best` as soon as that can't be beaten."""
        may_win = guess in group
        bounds = {part: self._lower_bound(len(part), depth + 1) for part in parts}
        cost = len(group) + sum(bounds.values())
        if may_win and self._guesses_left(depth) == 0:
            cost += self._rules.penalty
        branches = []
        for part in sorted(parts, key=len, reverse=True):
            if best and cost >= best.cost:
                return best
            if len(part) <= 2:
                branch = self._guess_in_order(part, depth + 1)
            else:
                branch = self._best_plan(part, depth + 1, self._legal_after(legal, guess, part[0]))
            cost += branch.cost - bounds[part]
            branches.append(branch)
        if best and cost >= best.cost:
            return best
        return Plan(cost, guess, may_win, tuple(branches))

    def _guess_in_order(self, group: Group, depth: int) -> Plan:
        """Return the plan that guesses each secret in turn, which is optimal for one or two."""
        rest = (self._guess_in_order(group[1:], depth + 1),) if group[1:] else ()
        return Plan(self._lower_bound(len(group), depth), group[0], True, rest)

    def _options(self, group: Group, depth: int, legal: Indices) -> Indices:
        """Return the guesses that are worth trying against a group, best first."""
        # A possible word that leaves at most one pair can't be beaten by one that can't win,
        # unless the pair would be found too late. This settles most small groups.
        if len(group) <= _SMALL_GROUP:
            pairs = 0 if self._guesses_left(depth) == 2 else 1
            clues = self._table.take(group, axis=0).take(group, axis=1).T
            counts = [len(set(column)) for column in clues.tolist()]
            if max(counts) >= len(group) - pairs:
                return np.array([group[counts.index(max(counts))]])
        return self._rank(group, depth, legal)

    def _rank(self, group: Group, depth: int, guesses: Indices) -> Indices:
        """Return the few of `guesses` that have the lowest estimated cost, best first."""
        rows = self._table.take(group, axis=0)
        if len(guesses) < len(self._words):
            rows = rows.take(guesses, axis=1)
        self._spend(_WORK_TO_RANK + rows.size)
        weights = _estimated_costs(len(group), self._guesses_left(depth + 1), self._rules.penalty)
        wins = np.zeros(len(self._words), np.bool_)
        wins[list(group)] = True
        saved = _SCALE if self._guesses_left(depth) == 0 else weights[1]
        scores = score_guesses(rows, weights) - np.where(wins[guesses], saved, 0)
        # Pack each score and its guess into one sort key, so that ties go to the earlier word.
        keys = scores * len(self._words) + guesses
        kept = min(len(keys), self._max_width * _RANKED_PER_TRIED)
        best: Indices = np.sort(np.partition(keys, kept - 1)[:kept])
        return best % len(self._words)

    def _split(self, group: Group, guess: int) -> tuple[Group, ...]:
        """Return the secrets that `guess` doesn't win against, grouped by the clue they give."""
        self._spend(_WORK_TO_SPLIT + _WORK_TO_SPLIT * len(group) // 20)
        parts: dict[int, list[int]] = {}
        for secret in group:
            if secret != guess:
                parts.setdefault(self._table.item(secret, guess), []).append(secret)
        return tuple(map(tuple, parts.values()))

    def _legal_after(self, legal: Indices, guess: int, secret: int) -> Indices:
        """Return those of the legal guesses that hard mode still allows after this one."""
        if not self._rules.hard:
            return legal
        self._spend(_WORK_TO_RANK)
        letters = self._letters.take(legal, axis=1)
        return legal[obeys_hard_mode(letters, self._words[guess], self._words[secret])]

    def _guesses_left(self, depth: int) -> int | None:
        return None if self._rules.left is None else max(0, self._rules.left - depth)

    def _lower_bound(self, size: int, depth: int) -> int:
        return _lower_bound(size, self._guesses_left(depth), self._rules.penalty)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._progress:
            self._progress(min(1, self._work / self._budget))


def _lower_bound(size: int, left: int | None, penalty: int) -> int:
    """Return the least that a group can cost: one secret is guessed at once, and the rest next."""
    late = size - left if left is not None and left < 2 else 0
    return 2 * size - 1 + late * penalty


@lru_cache(maxsize=1024)
def _estimated_costs(largest: int, left: int | None, penalty: int) -> Scores:
    """Return what a group of each size up to `largest` is likely to cost."""
    costs = (
        _lower_bound(size, left, penalty) + _COST_GROWTH * size * log(size)
        for size in range(1, largest + 1)
    )
    return np.array([0, *(round(cost * _SCALE) for cost in costs)], np.int64)
