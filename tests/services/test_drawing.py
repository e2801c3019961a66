"""Drawing a secret from a server's named list."""

import shutil
from collections import Counter
from itertools import islice, product

import pytest

from bot.services import lists
from bot.services.lists import Upload
from bot.services.play import vocabulary
from tests.bare import Server


@pytest.fixture
def draw(tmp_path, empty_database):
    server = Server(shutil.copy(empty_database, tmp_path))

    def draw(words, times, base="wordle", length=None):
        kept = lists.save(server.db, server.caller(), "Ours", Upload(words, {}, "en"))
        drawn = (vocabulary.listed_puzzle(server.db, kept, base, length) for _ in range(times))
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
