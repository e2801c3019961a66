"""The points for discoveries on a shared board."""

import pytest

from bot.engine import MODES, Game
from bot.engine.discovery import discovery_points


@pytest.mark.parametrize(
    ("mode", "secret", "words", "points"),
    [
        ("wordle", "vogue", ["crane", "goose", "rogue", "vogue"], [2, 3, 3, 2]),
        ("wordle", "vogue", ["crane", "slate"], [2, 0]),
        ("wordle", "geese", ["elbow", "enter"], [1, 1]),
        ("cinco", "vogue", ["crane", "ghost", "rogue", "vogue"], [2, 1, 5, 2]),
    ],
)
def test_a_guess_scores_only_what_is_new(mode, secret, words, points):
    assert discovery_points(Game(MODES[mode], secret, guesses=tuple(words)).turns) == points
