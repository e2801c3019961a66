"""Drawing a secret from a named list, and which words /check accepts."""

import shutil
from collections import Counter
from itertools import islice, product

import pytest

from bot.cogs.lists import service as lists
from bot.cogs.lists.service import Upload
from bot.core.service.games import vocabulary
from tests.helpers.service_server import Server


@pytest.fixture
def draw(tmp_path, empty_database):
    server = Server(shutil.copy(empty_database, tmp_path))

    def draw(words, times, base="wordle", length=None):
        kept = lists.save(server.db, server.caller(), "Ours", Upload(words, {}, "en"))
        drawn = (
            vocabulary.listed_puzzle(server.db, kept.word_list, base, length) for _ in range(times)
        )
        return Counter(puzzle.secret for _, puzzle in drawn)

    yield draw
    server.db.close()


def test_short_words_and_long_ones_are_as_likely(draw):
    counts = draw(["cell", "ribosome", "gene"], 3_000)
    assert counts.keys() == {"cell", "ribosome", "gene"}
    assert all(840 < count < 1_160 for count in counts.values())  # six standard deviations


def test_the_only_word_that_fits_is_found_among_thousands(draw):
    doubled = [
        "aa" + "".join(end) for end in islice(product("bcdefghijklmnopqrst", repeat=3), 6_000)
    ]
    assert draw([*doubled, "golgi", "actin"], 3, "cinco") == {"actin": 3}


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_check_agrees_with_the_current_game(ann, bob, admin):
    await ann.slash("wordle daily")
    await admin.upload_words(("words.txt", b"qwert"))
    assert "but not in your current one" in await ann.slash("check", word="qwert")
    assert "don't know the word QWERT" in await ann.guess("qwert")
    assert (await ann.slash("check", word="crane")).text == "It's a word!"
    assert (await bob.slash("check", word="qwert")).text == "It's a word!"
