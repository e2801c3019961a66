"""Playing, checking and solving in the terminal."""

import io
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.engine import MODES
from bot.terminal import play
from bot.words import builtin

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))
TYPED = re.compile(r"(Your Guess\? |Enter any integer: |Enter a 5-letter guess: )(.*)\n")


@pytest.fixture
def cinco(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return main(command.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(cinco, transcript):
    command, screen = transcript.read_text().split("\n", 1)
    typed = [match[2] for match in TYPED.finditer(screen)]
    assert cinco(command.removeprefix("$ cinco "), *typed) == (0, TYPED.sub(r"\1", screen), "")


@pytest.mark.parametrize(("seed", "word"), [(0, "which"), (512451, "hands"), (-5757, "which")])
def test_seeds(cinco, seed, word):
    out = cinco(f"play wordle --seed {seed}", "xxxxx", word)[1]
    assert f"Secret Word is: {word}\n" in out
    assert out.endswith("Correct! You got it in 2 guesses,\nbut only by cheating.\n")


def test_a_retired_answer_is_still_a_guess(cinco, monkeypatch):
    """It is one that the classic list lacks."""
    word = min(set(builtin.words("retired_answers")) - set(builtin.words(builtin.CLASSIC)))
    monkeypatch.setattr(play.random.SystemRandom, "choice", lambda *_: word)
    assert cinco("play wordle", "", word)[1].endswith("You won!\n")


@pytest.mark.parametrize("game", ["wordle", "cinco"])
def test_an_eight_letter_word_takes_an(cinco, game):
    out = cinco(f"play {game} --length 8 --seed 0")[1]
    assert re.search(r"\ban (8-|eight )letter", out)
    assert not re.search(r"\ba (8|eight)", out)


def test_a_bad_seed_is_asked_for_again(cinco):
    out = cinco("play wordle", "soon", "0", "which")[1]
    assert "not an integer" in out
    assert out.endswith("You won!\n")


def test_a_repeated_guess_counts(cinco):
    assert "in 3 guesses" in cinco("play cinco --seed 1592", "hello", "hello", "vogue")[1]


def test_hard_mode_names_the_rule(cinco):
    assert "letter 1 must be W" in cinco("play wordle --seed 0 --hard", "would", "there")[1]
    assert cinco("play greens --hard") == (2, "", "Greens has no hard mode; only Wordle does.\n")


@pytest.mark.parametrize("command", ["play cinco --seed 1", "play cinco --seed 1 cinco-words.txt"])
def test_a_word_file_is_secrets_and_dictionary(cinco, command):
    Path("cinco-words.txt").write_text("Word\nCRANE\nhello\nzorpt\n", encoding="utf-16")
    _, out, err = cinco(command, "slate", "hello", "zorpt")
    assert "I don't know that word." in out
    assert "in 2 guesses" in out
    assert "Skipped 1 entry" in err


@pytest.mark.parametrize(
    "content", ['[{"word":"crane","level":1}]', "2\ncrane/SM\nASPCA", "rank,lemma\n1,crane"]
)
def test_a_word_file_is_read_by_its_format(cinco, content):
    Path("mine.txt").write_text(content)
    assert "You won!" in cinco("play wordle mine.txt --seed 0", "crane")[1]


@pytest.mark.parametrize(
    ("content", "guess"),
    [
        ("crane\tbird\nslate\trock", "in column 1 (crane, slate)"),
        ("crane,slate\nmoist,vogue", "all"),
    ],
)
def test_a_guess_at_the_columns_is_owned_up_to(cinco, content, guess):
    Path("mine.txt").write_text(content)
    _, out, err = cinco("play wordle mine.txt --seed 0", "crane")
    assert "You won!" in out
    assert "mine.txt: It has several columns, and I guessed that " in err
    assert guess in err


def test_a_guess_at_the_encoding_is_owned_up_to(cinco):
    Path("mine.txt").write_text("şeker", encoding="cp1254")
    _, out, err = cinco("play wordle mine.txt --seed 0 --language tr", "şeker")
    assert "You won!" in out
    assert "mine.txt: It isn't Unicode, so I read it as Windows-1254." in err


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), ("", "empty"), ("hello", "no legal secret")]
)
def test_an_unusable_file_gets_one_line(cinco, content, cause):
    if content is not None:
        Path("mine.txt").write_text(content)
    status, out, err = cinco("play cinco mine.txt")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "mine.txt" in err
    assert cause in err


def test_end_of_input_and_ctrl_c_leave_cleanly(cinco, monkeypatch):
    assert cinco("play cinco")[::2] == (0, "")

    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert cinco("play cinco")[::2] == (130, "")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(cinco, monkeypatch, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    assert ("\x1b[" in cinco("play wordle --seed 0", "which")[1]) == coloured


def test_review(cinco):
    out = cinco("play wordle --seed 0 --review", "crane", "which")[1]
    assert re.search(r"1\. CRANE · luck \d+\n   5,757 words fit before\. Now \d+ fit\.", out)
    assert re.search(r"2\. WHICH · skill \d+ · luck \d+\n", out)
    assert re.search(r"The coach would have won in \d guesses: .* WHICH", out)


def test_solve(cinco):
    Path("few.txt").write_text("crane slate moist")
    assert cinco("solve wordle --answers few.txt --opener crane --tree tree.txt")[0] == 0
    lines = sorted(Path("tree.txt").read_text().splitlines())
    assert lines == ["crane", "crane moist", "crane slate"]


def test_play_and_review_in_another_language(cinco):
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
def test_check_in_another_language(cinco, flags, word, known):
    assert ("It's a word!" in cinco(f"check {flags}", word)[1]) == known


def test_solve_in_another_language(cinco):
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


def test_a_windows_console_is_told_to_understand_colour(monkeypatch):
    told = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: told.append(True))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(play, "sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with pytest.raises(EOFError):
        play.play(MODES["wordle"], None, 1, hard=False, review=False)
    assert told


def test_a_sequence_marks_the_earlier_guesses_for_each_new_word(cinco, tmp_path):
    words = ["crane", "moist", "bulky", "fjord"]
    (tmp_path / "four.txt").write_text("\n".join(words))
    out = cinco("play sequence four.txt --seed 0", *words)[1]
    first, second, *_ = re.split(r"Word \d of 4:\n", out)[1:]
    assert first.split()[-1] == "CRANE"
    assert re.match(r" +[a-z_]{5}\n", second)
    assert out.endswith("You won!\n")


def test_a_sequence_keeps_its_later_words_and_ends_after_ten_guesses(cinco):
    out = cinco("play sequence --seed 0", "xxxxx", "which", "xxxxx", *["abbey"] * 7)[1]
    revealed = re.findall(r"Secret Word is: (\w+)", out)
    assert list(dict.fromkeys(revealed)) == ["which", revealed[-1]]
    assert out.endswith(f"You lost. The word was: {revealed[-1]}\n")


@pytest.mark.parametrize("game", ["adversary", "cinco-adversary"])
def test_the_adversary_dodges_until_one_word_is_left(cinco, tmp_path, game):
    (tmp_path / "three.txt").write_text("crane\nmoist\nbulky")
    out = cinco(f"play {game} three.txt", "crane", "moist", "bulky")[1]
    assert out.count("uess: " if game == "adversary" else "Your Guess? ") == 3
    assert out.endswith(("You won!\n", "You got it in 3 guesses.\n"))


def test_the_cheat_code_fixes_the_adversarys_word(cinco):
    command = "play adversary --seed 0"
    [word] = re.findall(r"Secret Word is: (\w+)", cinco(command, "crane", "xxxxx")[1])
    assert cinco(command, "crane", "xxxxx", word)[1].endswith("but only by cheating.\n")


@pytest.mark.parametrize("game", ["sequence", "adversary"])
@pytest.mark.parametrize(("option", "why"), [("--hard", "no hard mode"), ("--review", "no review")])
def test_the_newer_modes_refuse_what_they_lack(cinco, game, option, why):
    status, _out, error = cinco(f"play {game} {option}")
    assert status
    assert why in error
