"""Puzzles and their reasoning, checked with code that shares nothing with the bot."""

from random import Random

import pytest

from bot.cli import main
from bot.cogs.puzzles.service import making, reasoning
from bot.engine import LANGUAGES, MODES, Game
from bot.engine.deduction import constraints_of
from bot.words import builtin


def counts(guess, word):
    return len(set(guess) & set(word)), sum(a == b for a, b in zip(guess, word, strict=True))


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_has_one_answer_and_sound_reasoning(code):
    mode = MODES["cinco"].variant(LANGUAGES[code])
    for level in making.LEVELS:
        secret, rows, graded = making.make(mode, level, Random(level))
        words = builtin.secrets(builtin.ANSWERS, mode)
        assert [w for w in words if all(counts(r, w) == counts(r, secret) for r in rows)] == [
            secret
        ]
        assert graded == level
        taken = reasoning.steps(constraints_of(Game(mode, secret, guesses=rows).turns))
        inside, outside = reasoning.found_by(taken)
        assert inside <= set(secret)
        assert outside.isdisjoint(secret)
        assert level > 1 or inside == set(secret)


@pytest.mark.parametrize("wins", [True, False])
def test_it_runs_in_the_terminal(monkeypatch, capsys, wins):
    secret = making.make(MODES["cinco"], 2, Random(7)).secret
    typed = iter(["zzzzz", "abaft", "abbes", secret if wins else "abbey"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    assert main(["puzzle", "--level", "2", "--seed", "7"]) == 0
    printed = capsys.readouterr().out
    assert ("Correct!" if wins else f"The word was {secret.upper()}.") in printed
    assert "In: " in printed
