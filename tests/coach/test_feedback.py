"""The coach's numbered clues against the engine's, and the scores of guesses."""

import random
from collections import Counter

import numpy as np
import pytest

from bot.coach import feedback
from bot.coach.feedback import clue_table, encode_words, obeys_hard_mode
from bot.coach.groups import score_guesses
from bot.engine import MODES, Game, HardModeBreach

# So few letters that repeats of every kind come up.
WORDS = ["".join(random.Random(seed).choices("anñoß語", k=5)) for seed in range(90)]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_numbers_match_the_engines_clues_one_to_one(mode, monkeypatch):
    monkeypatch.setattr(feedback, "_BLOCK_CELLS", 500)
    secrets = WORDS[:70]
    table = clue_table(mode, encode_words(WORDS), encode_words(secrets))
    pairs = {
        (table.item(row, column), mode.clue(guess, secret))
        for row, secret in enumerate(secrets)
        for column, guess in enumerate(WORDS)
    }
    assert len(pairs) == len(dict(pairs)) == len({clue for _, clue in pairs})


def test_hard_mode_allows_what_the_engine_allows():
    def allowed(game, word):
        try:
            game.play(word, WORDS)
        except HardModeBreach:
            return False
        return True

    for guess, secret in zip(WORDS[:45], WORDS[45:], strict=True):
        game = Game(MODES["wordle"], secret, hard=True, guesses=(guess,))
        expected = [allowed(game, word) for word in WORDS]
        assert obeys_hard_mode(encode_words(WORDS), guess, secret).tolist() == expected


@pytest.mark.parametrize("secrets", [1, 10, 90])
def test_a_score_sums_over_each_guesss_groups(secrets):
    table = clue_table(MODES["cinco"], encode_words(WORDS), encode_words(WORDS[:secrets]))
    expected = [sum(size**2 for size in Counter(column).values()) for column in table.T.tolist()]
    assert score_guesses(table, np.arange(secrets + 1) ** 2).tolist() == expected
