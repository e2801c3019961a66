"""How a guess is compared with the secret."""

from collections import Counter

import pytest
from hypothesis import given

from bot.engine import MODES, Counts, Mark, mark, notation
from tests.helpers.engine import CINCO, played, words


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [("those", "geese", "---GG"), ("dread", "added", "YY-YG"), ("apple", "panda", "YY---")],
)
def test_repeated_letters(secret, guess, marks):
    assert "".join("-YG"[found] for found in mark(guess, secret)) == marks


@pytest.mark.parametrize(
    ("secret", "guess", "counts"),
    [("crane", "nanny", (2, 1)), ("least", "stale", (5, 1)), ("fable", "eagle", (3, 3))],
)
def test_cinco_counts(secret, guess, counts):
    game = played(CINCO, secret, guess)
    assert game.turns[-1].clue == Counts(*counts)
    assert not game.over


@pytest.mark.parametrize(("mode", "shown"), [("wordle", "TOnI_"), ("greens", "TO_I_")])
def test_notation(mode, shown):
    assert notation("tonic", MODES[mode].clue("tonic", "toxin")) == shown


@given(words, words)
def test_each_letter_is_lit_as_often_as_both_words_have_it(guess, secret):
    marked = zip(guess, mark(guess, secret), strict=True)
    lit = Counter(letter for letter, found in marked if found is not Mark.ABSENT)
    assert lit == Counter(guess) & Counter(secret)


@given(words, words)
def test_in_place_means_the_same_letter_there(guess, secret):
    in_place = [found is Mark.IN_PLACE for found in mark(guess, secret)]
    assert in_place == [g == s for g, s in zip(guess, secret, strict=True)]


@given(words, words)
def test_elsewhere_goes_to_the_leftmost_copies(guess, secret):
    marked = list(zip(guess, mark(guess, secret), strict=True))
    for position, (letter, found) in enumerate(marked):
        assert found is not Mark.ABSENT or (letter, Mark.ELSEWHERE) not in marked[position:]


@given(words, words)
def test_counts_are_symmetric(guess, secret):
    assert CINCO.clue(guess, secret) == CINCO.clue(secret, guess)
