"""Deductions, compared with a search of every set of letters."""

from itertools import combinations
from string import ascii_lowercase

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.deduction import LetterSolver, MatchConstraint, Notes


def brute_force(constraints, alphabet, length, notes):
    fitting = [
        letters
        for letters in map(frozenset, combinations(alphabet, length))
        if notes.inside <= letters
        and not notes.outside & letters
        and all(len(letters & set(word)) == matching for word, matching, _ in constraints)
    ]
    if not fitting:
        return None
    return Notes(frozenset.intersection(*fitting), frozenset(alphabet).difference(*fitting))


def check(random, length, spare, *, honest):
    """Honest notes are true of the secret. Others are any letters, and often contradict it."""
    alphabet = ascii_lowercase[: length + spare]
    secret = set(random.sample(alphabet, length))
    guesses = ["".join(random.choices(alphabet, k=length)) for _ in range(random.randint(0, 7))]
    constraints = [MatchConstraint(word, len(secret & set(word))) for word in guesses]
    inside, outside = (frozenset(random.sample(alphabet, random.randint(0, 2))) for _ in range(2))
    notes = Notes(inside & secret, outside - secret) if honest else Notes(inside, outside)
    solver, expected = (
        LetterSolver(constraints, alphabet, length),
        brute_force(constraints, alphabet, length, notes),
    )
    assert solver.conclusions(notes) == expected
    assert solver.allows(notes) == (expected is not None)


@settings(max_examples=200)
@given(
    st.randoms(use_true_random=True), st.sampled_from([3, 5, 8]), st.integers(0, 5), st.booleans()
)
def test_conclusions_are_those_of_brute_force(random, length, spare, honest):
    check(random, length, spare, honest=honest)


def test_two_guesses_that_differ_in_one_letter():
    solver = LetterSolver(
        [MatchConstraint("crane", 2), MatchConstraint("crate", 3)], ascii_lowercase, 5
    )
    assert solver.conclusions(Notes()) == Notes(frozenset("t"), frozenset("n"))
    assert solver.conclusions(Notes(inside=frozenset("n"))) is None


def test_eight_letters_of_thirty_five():
    alphabet = ascii_lowercase + "àáâãäåæçè"
    constraints = [MatchConstraint("abcdefgh", 7), MatchConstraint("abcdefgè", 8)]
    secret = frozenset("abcdefgè")
    assert LetterSolver(constraints, alphabet, 8).conclusions(Notes()) == (
        secret,
        set(alphabet) - secret,
    )
