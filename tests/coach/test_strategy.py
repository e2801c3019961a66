"""The strategy trees that the solver builds."""

import pytest

from bot.coach import strategy
from bot.engine import MODES, Game
from bot.errors import HostError, Refusal
from bot.terminal.solve import solve
from bot.words import builtin

WORDS = builtin.words(builtin.ANSWERS)[::100]


@pytest.fixture
def run(tmp_path):
    def run(mode="wordle", words=WORDS, opener=None, hard=False, tree="tree.txt", effort=1):
        answers, guesses = tmp_path / "answers.txt", tmp_path / "guesses.txt"
        answers.write_text("\n".join(words), encoding="utf-8")
        guesses.write_text("crane\nfuzzy\ncat\n", encoding="utf-8")
        solve(MODES[mode], answers, guesses, opener, hard, tmp_path / tree, effort)
        return [line.split(" ") for line in (tmp_path / tree).read_text("utf-8").splitlines()]

    return run


@pytest.mark.parametrize(("key", "hard"), [*((key, False) for key in MODES), ("wordle", True)])
def test_the_tree_is_a_strategy_that_the_summary_describes(run, capsys, key, hard):
    lines = run(key, opener="CRANE", hard=hard)
    assert sorted(line[-1] for line in lines) == sorted(MODES[key].secrets(WORDS))
    choices = {(): "crane"}
    for line in lines:
        game = Game(MODES[key], line[-1], hard)
        for guess in line:
            assert choices.setdefault(game.turns, guess) == guess  # same clues, same guess
            game = game.play(guess, {*WORDS, "crane", "fuzzy"})
    out, err = capsys.readouterr()
    assert f"Total: {sum(map(len, lines))} guesses" in out
    assert f"Worst case: {max(map(len, lines))} guesses" in out
    assert "Skipped 1 entry" in err
    assert "100%" in err


def test_secrets_found_too_late_are_reported(run, capsys):
    run(words=[letter + "ight" for letter in "bdlmpsvw"])
    assert "Not found within 6 guesses: 2 secrets" in capsys.readouterr().out


def test_an_opener_that_tells_nothing_is_still_played(run):
    assert run(words=["night"], opener="fuzzy") == [["fuzzy", "night"]]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"opener": "qqqqq"}, HostError, "not among the guesses"),
        ({"mode": "cinco", "hard": True}, Refusal, "no hard mode"),
        ({"mode": "cinco", "words": ["llama"]}, HostError, "None of the answers"),
        ({"words": []}, Refusal, "is empty"),
        ({"effort": 0}, HostError, "effort"),
        ({"tree": "missing/tree.txt"}, HostError, "Can't write"),
        ({"tree": "answers.txt"}, HostError, "would overwrite"),
    ],
)
def test_bad_input_is_refused_before_the_search(run, capsys, options, error, cause):
    with pytest.raises(error, match=cause):
        run(**options)
    assert "Searching" not in capsys.readouterr().err


def test_too_large_a_table_is_refused(run, monkeypatch):
    monkeypatch.setattr(strategy, "MAX_CELLS", 100)
    with pytest.raises(HostError, match="limit of 100 pairs"):
        run()
