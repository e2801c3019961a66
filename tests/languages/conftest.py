import shutil
from contextlib import closing

import pytest

from bot.services.play import vocabulary
from bot.storage.places import Puzzle
from bot.words import builtin
from tests.bare import Server


@pytest.fixture
def server(tmp_path, empty_database):
    server = Server(shutil.copy(empty_database, tmp_path / "bare.db"))
    with closing(server.db):
        yield server


@pytest.fixture
def no_uploads(world, monkeypatch):
    """Drawing an alphabet takes longer than the rest of a test."""
    monkeypatch.setattr(world.bot.tiles, "want", lambda language: None)


@pytest.fixture
def rig(monkeypatch):
    """Choose the secret of the next games."""

    def choose(secret):
        monkeypatch.setattr(vocabulary, "random_puzzle", lambda *_: Puzzle(secret, builtin.ANSWERS))

    return choose
