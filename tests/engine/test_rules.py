from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import MODES, Counts, Game, Mark, known_letters, mark, notation
from bot.errors import Refusal
from bot.words import builtin

CINCO, WORDLE = MODES["cinco"], MODES["wordle"]
# A small alphabet makes repeated letters common.
words = st.text("abcdñ", min_size=5, max_size=5)


def played(mode, secret, *guesses, hard=False):
    game = Game(mode, secret, hard)
    for guess in guesses:
        game = game.play(guess, builtin.dictionary())
    return game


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


@given(st.sampled_from(list(MODES.values())), words, st.lists(words, max_size=6))
def test_the_keyboard_is_never_wrong(mode, secret, guesses):
    for letter, found in known_letters(Game(mode, secret, guesses=tuple(guesses)).turns).items():
        assert (letter in secret) == (found is not Mark.ABSENT)


def test_a_green_key_stays_green():
    assert known_letters(played(WORDLE, "crane", "crate", "speed").turns)["e"] is Mark.IN_PLACE


def test_keyboards_tell_no_more_than_their_mode():
    cinco = known_letters(played(CINCO, "crane", "crate", "moist").turns)
    assert cinco == dict.fromkeys("moist", Mark.ABSENT)
    greens = known_letters(played(MODES["greens"], "crane", "react").turns)
    assert greens == {"a": Mark.IN_PLACE}


def test_hard_mode_counts_copies():
    game = played(WORDLE, "cynic", "cecum", hard=True)
    with pytest.raises(Refusal, match="must contain 2 Cs"):
        game.play("candy", builtin.dictionary())
    assert game.play("civic", builtin.dictionary()).guesses == ("cecum", "civic")


def test_hard_mode_keeps_greens_but_lets_a_yellow_stay():
    assert len(played(WORDLE, "crane", "sugar", "solar", "xxxxx", hard=True).guesses) == 3
    with pytest.raises(Refusal, match="letter 1 must be C"):
        played(WORDLE, "crane", "cloud", "scrub", hard=True)


def test_the_cheat_code_adds_no_hard_mode_rule():
    assert played(WORDLE, "toxin", "xxxxx", "crane", hard=True).cheated


@pytest.mark.parametrize("typed", ["Crane", "CRANE", " crane "])
def test_case_and_outer_spaces_do_not_matter(typed):
    assert played(WORDLE, "crane", typed).won


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("aeiou", "don't know"), ("cran3", "letters only"), ("cranes", "has 6"), ("", "has 0")],
)
def test_refusals_give_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        played(WORDLE, "crane", typed)


def test_the_cheat_code_can_be_the_last_guess():
    game = played(WORDLE, "crane", *["moist"] * 5, "xxxxx")
    assert (game.over, game.won) == (True, False)
    with pytest.raises(Refusal, match="over"):
        game.play("crane", builtin.dictionary())


def test_any_alphabet_and_length_and_a_secret_outside_the_dictionary():
    assert Game(WORDLE, "añejos").play("AN\u0303EJOS", set()).won
    assert notation("größe", mark("größe", "größe")) == "GRÖßE"
