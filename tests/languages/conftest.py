from unittest.mock import AsyncMock

import pytest

from bot.services.play import vocabulary
from bot.storage.places import Puzzle
from bot.words import builtin


@pytest.fixture
def no_uploads(world, monkeypatch):
    """Drawing an alphabet takes longer than the rest of a test."""
    monkeypatch.setattr(world.bot.tiles, "want", AsyncMock())


@pytest.fixture
def rig(monkeypatch):
    """Choose the secret of the next games."""

    def choose(secret):
        monkeypatch.setattr(vocabulary, "random_puzzle", lambda *_: Puzzle(secret, builtin.ANSWERS))

    return choose
