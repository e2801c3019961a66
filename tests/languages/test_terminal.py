import io
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.engine import MODES
from bot.words import builtin


@pytest.fixture
def cinco(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return main(command.split()), *capsys.readouterr()

    return run


def test_play_and_review(cinco):
    secret, miss, *_ = builtin.secrets(builtin.CLASSIC, MODES["cinco-ru-7"])
    _, out, _ = cinco("play cinco --language ru --length 7 --seed 0 --review", miss, secret.upper())
    assert "a seven letter word" in out
    assert "You got it in 2 guesses." in out
    assert f"2. {secret.upper()}" in out


def test_a_loss_at_four_letters_takes_seven_guesses_and_shows_the_accents(cinco):
    mode = MODES["wordle-fr-4"]
    words = builtin.secrets(builtin.CLASSIC, mode)
    seed = next(n for n, word in enumerate(words) if "é" in builtin.spelling(word, mode.language))
    misses = [word for word in words if word != words[seed]][:7]
    _, out, _ = cinco(f"play wordle --language fr --length 4 --seed {seed}", *misses)
    assert out.count("Enter a 4-letter guess: ") == 7
    assert out.endswith(f"The word was: {builtin.spelling(words[seed], mode.language)}\n")


def test_a_word_file_takes_the_language(cinco):
    Path("ours.txt").write_text("KADIN\n", encoding="utf-8")
    assert cinco("play wordle ours.txt --language tr --seed 0", "kadın")[1].endswith("You won!\n")


@pytest.mark.parametrize(
    ("flags", "word", "known"),
    [
        ("--language es", "ÁRBOL", True),
        ("", "arbol", False),
        ("--language de --length 6", "größe", True),
        ("--length 8", "absolute", True),
        ("--length 8", "crane", False),
    ],
)
def test_check(cinco, flags, word, known):
    assert ("It's a word!" in cinco(f"check {flags}", word)[1]) == known


def test_solve(cinco):
    Path("ours.txt").write_text("KIRMIZI\nPENCERE\nİSKEMLE\nkitap\n", encoding="utf-8")
    files = "--answers ours.txt --guesses ours.txt"
    code, out, _ = cinco(f"solve wordle --language tr --length 7 {files} --opener İSKEMLE")
    assert code == 0
    assert "3 secrets" in out
    assert "Opener: İSKEMLE\nTotal: 5 guesses" in out


@pytest.mark.parametrize("flags", ["--language xx", "--length 3", "--length 9"])
def test_what_is_not_on_offer(cinco, flags):
    with pytest.raises(SystemExit, match="2"):
        cinco(f"play wordle {flags}")
