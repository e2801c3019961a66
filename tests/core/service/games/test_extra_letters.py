"""Which letters a server's list adds to the keyboard."""

import pytest

from bot.core.service.games import vocabulary
from bot.core.storage import word_lists


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        (["horse", "señor"], "ñ"),
        (["horse", "señor", "школа", "一二三四五"], "ñ"),
        (["aàáâã", "aäåæç", "aèéêë"], "àáâãäåæçèé"),
    ],
)
def test_only_a_few_letters_of_the_same_script_are_added(server, words, letters):
    key = word_lists.add(server.db, 1, words, {}, "en")
    assert vocabulary.extra_letters(server.db, key) == letters
