import gc
import logging
import os
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from hypothesis import settings

from bot.client import CincoBot
from bot.demo.simulation import simulate
from bot.render import themes
from bot.services.common import keys
from bot.services.play import vocabulary
from bot.storage import files
from bot.storage.database import open_database
from bot.storage.places import Puzzle
from bot.ui.kit import outbox
from bot.words import builtin
from bot.worker import Worker
from tests.bare import Server
from tests.harness import World, hurry_simcord

EMOJIS = {name: f"<:{name}:{10**18 + n}>" for n, name in enumerate(themes.all_tiles())}
TILES = themes.Tiles.from_emojis(EMOJIS)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of real processes spend much of theirs waiting."""
    return min(8, (os.cpu_count() or 1) + 1)


def pytest_collection_finish():
    """Spare the garbage collector from going through every module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "cinco.db"
    files.migrate(path)
    return path


@pytest.fixture
async def db(tmp_path, empty_database, monkeypatch):
    """Its commits don't wait for the disk, which only a power cut could tell."""

    def connect(path, connect=files.connect):
        connection = connect(path)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr(files, "connect", connect)
    shutil.copy(empty_database, tmp_path / "cinco.db")
    async with AsyncExitStack() as stack:
        with patch.object(files, "migrate"):  # the original has been through that
            db = await stack.enter_async_context(open_database(tmp_path / "cinco.db"))
        await db.write(keys.prepare, "")
        yield db


@pytest.fixture
def no_logged_errors(caplog):
    """A logged error fails the test, unless the test clears it with `caplog.clear()`.

    Not part of `world`: when an async fixture's teardown raises, pytest-asyncio leaves its context
    variables set, and one of them would send later tests' replies to the simulator.
    """
    yield
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
async def world(no_logged_errors, db, worker, tmp_path, monkeypatch):
    """A server at noon UTC on Saturday 10 January 2026, which is day 10."""
    hurry_simcord(monkeypatch)
    monkeypatch.setattr(outbox, "PER_SECOND", 10**9)  # tests/process holds it to Discord's limit
    bot = CincoBot(db, worker, edit_pause=0)
    # Listing the simulator's tiles would take a fifth of the set-up. A restart does list them.
    bot.tiles._emojis, bot.tiles.ready = dict(EMOJIS), TILES
    async with simulate(bot, datetime(2026, 1, 10, 12, tzinfo=UTC)) as env:
        with closing(sqlite3.connect(tmp_path / "cinco.db")) as connection:
            world = World(env, connection)
            await env.settle()
            yield world


@pytest.fixture
def the_word_is_vogue(monkeypatch):
    monkeypatch.setattr(vocabulary, "random_puzzle", lambda *_: Puzzle("vogue", builtin.ANSWERS))


@pytest.fixture
def ann(world):
    return world.person("Ann")


@pytest.fixture
def bob(world):
    return world.person("Bob")


@pytest.fixture
def cat(world):
    return world.person("Cat")


@pytest.fixture
def mod(world):
    return world.person("Mo", manage_messages=True)


@pytest.fixture
def admin(world):
    return world.person("Ada", manage_guild=True)


@pytest.fixture
def server(tmp_path, empty_database):
    """The services on a bare connection, for histories too long to play through the simulator."""
    server = Server(shutil.copy(empty_database, tmp_path / "bare.db"))
    yield server
    server.db.close()
