"""Tests that accents and case work as each language's players expect."""

import unicodedata

import pytest

from bot.engine import LANGUAGES, MODES, Game, Mark
from bot.errors import Refusal
from bot.words.reader import read_words

SIGNS = {Mark.ABSENT: "-", Mark.ELSEWHERE: "Y", Mark.IN_PLACE: "G"}


def played(code, secret, guess, *, hard=False):
    """The secret comes from a list, as an uploaded one would."""
    language = LANGUAGES[code]
    mode = MODES["wordle"].variant(language, len(language.fold(secret)))
    words = read_words(f"{secret}\n{guess}".encode(), "ours.txt", mode).words
    return Game(mode, words[0], hard).play(guess, words)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("code", "secret", "guess"),
    [
        ("es", "ÁRBOL", "arbol"),
        ("es", "arbol", unicodedata.normalize("NFD", "ÁRBOL")),
        ("pt", "BARÃO", "barao"),
        ("de", "GRÖSSE", "größe"),
        ("de", "größe", "GRÖẞE"),
        ("fr", "cœur", "COEUR"),
        ("nl", "ijzer", "Ĳzer"),
        ("tr", "sınır", "SINIR"),
        ("tr", "kitap", "KİTAP"),
        ("tr", "kitap", unicodedata.normalize("NFD", "KİTAP")),
        ("tr", "KADIN", "kadın"),
        ("ru", "актёр", "АКТЕР"),
        ("uk", "м'ясо", "М’ЯСО"),
        ("en", "εκτοσ", "ΕΚΤΟΣ"),
    ],
)
def test_the_same_word(code, secret, guess, hard):
    assert played(code, secret, guess, hard=hard).won


@pytest.mark.parametrize(
    ("code", "secret", "guess", "marks"),
    [
        ("es", "ÁRBOL", "LABOR", "YYGGY"),
        ("es", "SUEÑO", "SUENO", "GGG-G"),
        ("de", "SCHÖN", "SCHON", "GGG-G"),
        ("tr", "sınır", "SİNİR", "G-G-G"),
        ("pl", "ŁASKA", "LASKA", "-GGGG"),
        ("ru", "ВОЙНА", "ВОИНА", "GG-GG"),
        ("sv", "KOIRA", "PÖYTÄ", "-----"),
        ("en", "KOIRA", "PÖYTÄ", "-----"),
        ("en", "ΣΩΣΤΟ", "ΤΟΠΟΣ", "YY--Y"),
        ("en", "מוגדר", "לבנים", "----Y"),
    ],
)
def test_marks(code, secret, guess, marks):
    assert "".join(SIGNS[mark] for mark in played(code, secret, guess).turns[0].clue) == marks


@pytest.mark.parametrize("words", ["खराबी\nकहानी\nसरकार", "ㅎㅏㄴㅡㄹ\nㅅㅏㄹㅏㅇ"])
def test_letters_that_combine_are_refused_with_the_cause(words):
    with pytest.raises(Refusal, match="letters combine"):
        read_words(words.encode(), "ours.txt")
