"""Which guesses a game accepts, in hard mode too."""

import pytest

from bot.engine import Game, mark, notation
from bot.errors import Refusal
from bot.words import builtin
from tests.helpers.engine import WORDLE, played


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
    [("aeiou", "don't know"), ("cran3", "only have letters"), ("cranes", "has 6"), ("", "has 0")],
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
