"""Tests that everyday words are accepted, and that obscure ones are no answers."""

from pathlib import Path

import pytest

from bot.engine import ENGLISH, LANGUAGES, MODES
from bot.words import builtin

CURATED = Path(__file__).parents[2] / "scripts" / "curated"
POOR_ANSWERS = {
    "en": "addle aspic baser calve clime cruet eider firth gauzy ketch laxly ovule phlox schwa "
    "serge sisal squab thine tromp twain noose grope",
    "ru": "война бомба обстрел снаряд",
    "uk": "війна бомба обстріл снаряд",
}

every_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def curated(language, name):
    lines = (CURATED / language.code / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {language.fold(word) for line in lines for word in line.partition("#")[0].split()}


def mode_of(word, language):
    return MODES["wordle"].variant(language, len(word))


def is_guess(word, language):
    return word in builtin.dictionary(mode_of(word, language))


def is_answer(word, language):
    return word in builtin.words(builtin.ANSWERS, mode_of(word, language))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "sushi emoji email gatito"),
        ("es", "emojis memes youtuber software"),
        ("de", "audio iphone netflix"),
        ("fr", "wifi twitter"),
        ("pt", "whatsapp youtuber"),
        ("nl", "netflix"),
        ("pl", "selfie youtube"),
        ("sv", "online youtube"),
        ("tr", "online google"),
        ("ru", "селфи твиттер"),
        ("uk", "ютуб"),
        ("en", "wifi emoji selfie"),
    ],
)
def test_modern_words_are_guesses(code, words):
    assert [word for word in words.split() if not is_guess(word, LANGUAGES[code])] == []


@pytest.mark.parametrize("code", POOR_ANSWERS)
def test_obscure_and_grim_words_are_guesses_but_not_answers(code):
    words, language = POOR_ANSWERS[code].split(), LANGUAGES[code]
    assert [word for word in words if is_answer(word, language)] == []
    assert [word for word in words if not is_guess(word, language)] == []


@every_language
def test_the_extra_guesses_are_guesses(language):
    extra = curated(language, "extra_guesses")
    assert [word for word in extra if not is_guess(word, language)] == []


@pytest.mark.parametrize(
    ("code", "word"),
    [("es", "fuck"), ("nl", "blowjobs"), ("pl", "gowno"), ("ru", "нахуй"), ("tr", "siktin")],
)
def test_a_common_obscenity_outside_the_dictionary_is_masked(code, word):
    assert is_guess(word, LANGUAGES[code])
    assert word in builtin.offensive(LANGUAGES[code])


@every_language
def test_every_retired_word_is_a_guess_but_not_an_answer(language):
    retired = curated(language, "retired")
    assert retired
    assert [word for word in retired if is_answer(word, language)] == []
    assert [word for word in retired if not is_guess(word, language)] == []


@pytest.mark.parametrize("code", ["nl", "pt"])
def test_dutch_and_portuguese_have_their_extra_answers(code):
    language = LANGUAGES[code]
    added = curated(language, "extra_answers")
    assert [word for word in added if not is_answer(word, language)] == []
    assert len(builtin.words(builtin.ANSWERS, MODES[f"wordle-{code}"])) >= 650


def test_the_plural_of_a_masked_word_is_not_let_in_unmasked():
    masked = builtin.offensive(ENGLISH)
    checked = curated(ENGLISH, "extra_guesses") - masked
    assert [word for word in checked if word.removesuffix("s") in masked] == []
