"""The coach's search for the best guess."""

import random
from collections import defaultdict
from functools import cache

import pytest

from bot.coach.search import Search, SearchRules
from bot.engine import MODES, Game, HardModeBreach
from bot.errors import HostError

PENALTY = 100
PLENTY = 10**12


def some_words(seed, count):
    chance = random.Random(seed)
    words = set()
    while len(words) < count:
        words.add("".join(chance.choices("abcdefg", k=2)) + chance.choice(["ill", "ell", "lie"]))
    return chance.sample(sorted(words), count)


def brute_force(rules, words, secrets):
    @cache
    def allows(earlier, secret, word):
        try:
            Game(rules.mode, secret, rules.hard, (earlier,)).play(word, words)
        except HardModeBreach:
            return False
        return True

    @cache
    def best(group, legal, depth):
        costs = []
        for guess in legal:
            parts = defaultdict(tuple)
            for secret in group:
                if secret != guess:
                    parts[rules.mode.clue(guess, secret)] += (secret,)
            if group in parts.values():
                continue
            late = guess in group and rules.left is not None and depth >= rules.left
            rest = sum(
                best(part, tuple(word for word in legal if allows(guess, part[0], word)), depth + 1)
                for part in parts.values()
            )
            costs.append(len(group) + (PENALTY if late else 0) + rest)
        return min(costs)

    return best(tuple(words[:secrets]), tuple(words), 0)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("left", [None, 2, 3])
@pytest.mark.parametrize(
    ("key", "hard"), [("cinco", False), ("wordle", False), ("wordle", True), ("greens", False)]
)
def test_a_wide_search_equals_brute_force(key, hard, left, seed):
    words, rules = some_words(seed, 14), SearchRules(MODES[key], hard, left, PENALTY)
    plan = Search(rules, words, 11).run(range(len(words)), len(words), PLENTY)
    assert plan.cost == brute_force(rules, words, 11)
    lengths = [len(line) for line in plan.lines(words)]
    assert plan.cost == sum(n + PENALTY if left is not None and n > left else n for n in lengths)


def test_a_spent_budget_still_gives_a_whole_plan():
    words = some_words(0, 60)
    plan = Search(SearchRules(MODES["endless"], False, None, 0), words, 60).run([3], 32, 1)
    assert sorted(line[-1] for line in plan.lines(words)) == sorted(words)


def test_words_with_nothing_in_common_are_refused():
    words = [chr(0x4E00 + index) * 5 for index in range(160)]
    with pytest.raises(HostError, match="too little in common"):
        Search(SearchRules(MODES["endless"], False, None, 0), words, len(words)).run([0], 1, 1)
