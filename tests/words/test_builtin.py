"""That the shipped lists have inflected forms and true spellings."""

import pytest

from bot.engine import ENGLISH, LANGUAGES, MODES
from bot.words import builtin


@pytest.mark.parametrize(
    ("code", "word"),
    [("es", "comí"), ("de", "Häuser"), ("fr", "allées"), ("pl", "kotów"), ("ru", "столами")],
)
def test_inflected_forms_are_guesses(code, word):
    language = LANGUAGES[code]
    assert language.fold(word) in builtin.dictionary(MODES["wordle"].variant(language, len(word)))


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != ENGLISH.code])
def test_the_spelling_shown_is_the_lists(code):
    """That includes a German noun's capital."""
    language = LANGUAGES[code]
    listed = (builtin.DATA / "words" / code / "answers.txt").read_text(encoding="utf-8").split()
    wrong = [word for word in listed if builtin.spelling(language.fold(word), language) != word]
    assert wrong[:5] == []
