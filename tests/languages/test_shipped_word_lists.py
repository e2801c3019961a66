"""What must hold of the shipped lists, whichever words are in them."""

import gzip

import pytest

from bot.engine import CHEAT_CODE, ENGLISH, LANGUAGES, LENGTHS, MODES
from bot.words import builtin

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def folder(language):
    return builtin.DATA / "words" / language.code


def lines(language, name):
    return (folder(language) / name).read_text(encoding="utf-8").splitlines()


def test_answers_are_inoffensive_guesses_that_the_keyboard_can_type(language):
    for length in LENGTHS:
        mode = MODES["wordle"].variant(language, length)
        answers, known = builtin.words(builtin.ANSWERS, mode), builtin.dictionary(mode)
        assert len(answers) >= builtin.FEWEST_SECRETS
        assert [word for word in answers if word not in known] == []
        assert not builtin.offensive(language).intersection(answers)
        assert set("".join(answers)) <= set(language.alphabet)
        assert CHEAT_CODE not in known


def test_answers_are_sorted_and_no_two_fold_alike(language):
    folded = [language.fold(word) for word in lines(language, "answers.txt")]
    assert folded == sorted(set(folded))
    assert set(map(len, folded)) <= set(LENGTHS)


def test_guesses_are_sorted_and_of_one_width(language):
    """A look-up is a binary search by offset, which either fault would silently break."""
    for length in set(LENGTHS) - ({5} if language is ENGLISH else set()):
        text = gzip.decompress(
            (folder(language) / f"guesses-{length}.txt.gz").read_bytes()
        ).decode()
        words = text.split()
        assert text[length :: length + 1] == "\n" * len(words)
        assert len(text) == len(words) * (length + 1)
        assert words == sorted(words)
        assert set(text) <= {*language.alphabet, "\n"}


def test_there_are_offensive_words_to_mask_in_their_folded_form(language):
    words = lines(language, "offensive.txt")
    assert words
    assert words == sorted(set(map(language.fold, words)))


def test_credits_and_licences(language):
    assert lines(language, "README.md")
    licences = list((folder(language) / "licenses").iterdir())
    assert licences
    assert all(path.stat().st_size > 100 for path in licences)
