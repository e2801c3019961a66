"""Notes that use In-Place, against a search of every possible secret in a small alphabet."""

from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from bot.engine import MODES, Game, Notes, placing
from bot.engine.deduction import LetterSolver, constraints_of

ALPHABET = "abcdefgh"
SECRETS = ["".join(each) for each in permutations(ALPHABET, 5)]


def counts(guess, word):
    return len(set(guess) & set(word)), sum(a == b for a, b in zip(guess, word, strict=True))


def conclusions(secret, guesses, alphabet=ALPHABET):
    turns = Game(MODES["cinco"], secret).turns_of(guesses)
    return LetterSolver(constraints_of(turns), alphabet, 5).conclusions(Notes())


@given(st.sampled_from(SECRETS), st.lists(st.text(ALPHABET, min_size=5, max_size=5), max_size=5))
def test_they_mark_exactly_what_is_certain(secret, guesses):
    possible = SECRETS
    for guess in guesses:
        clue = counts(guess, secret)
        possible = [word for word in possible if counts(guess, word) == clue]
    sets = [set(word) for word in possible]
    assert conclusions(secret, guesses) == (
        set.intersection(*sets),
        set(ALPHABET).difference(*sets),
    )


def test_in_place_tells_what_matching_cannot(monkeypatch):
    arguments = "thing", ["crane", "crate"], "abcdefghijklmnopqrstuvwxyz"
    assert conclusions(*arguments) == ({"n", "t"}, set("crae"))
    monkeypatch.setattr(placing, "_MAX_ORDERS", 0)
    assert conclusions(*arguments) == Notes()
