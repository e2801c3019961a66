"""Tests that the keyboard sums up the clues truly and tells no more than they do."""

from hypothesis import given
from hypothesis import strategies as st

from bot.engine import MODES, Game, Mark, known_letters
from tests.helpers.engine import CINCO, WORDLE, played, words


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
