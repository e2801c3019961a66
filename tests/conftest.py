"""Fixtures that tests in several folders share."""

import asyncio
import gc
import logging
import os
import random
import shutil
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import UTC, datetime
from functools import partialmethod
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import discord as library
import pytest
import yarl
from hypothesis import settings

from bot.client import CincoBot
from bot.config import load_settings
from bot.core.kit import outbox
from bot.core.render import themes
from bot.core.service import keys
from bot.core.service.games import vocabulary
from bot.core.storage import files, upgrading
from bot.core.storage.database import open_database
from bot.core.storage.places import Puzzle
from bot.demo.simulation import simulate
from bot.host.run import _serve
from bot.words import builtin
from bot.worker import Worker
from tests.harness import World, hurry_simcord
from tests.helpers.chat import switch_on
from tests.helpers.service_server import Server
from tests.helpers.stand_in import FaultyDiscord, no_pause
from tests.standin import server as stand_in_server
from tests.standin.process import query, start_up_is_done, until

EMOJIS = {name: f"<:{name}:{10**18 + n}>" for n, name in enumerate(themes.all_tiles())}
TILES = themes.Tiles.from_emojis(EMOJIS)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed", default="", help="Any text, which gives the tests other words.")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of real processes spend much of theirs waiting."""
    return min(8, (os.cpu_count() or 1) + 1)


def pytest_collection_finish():
    """Spare the garbage collector from going through every module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A test draws the same words in every run, so that it can't fail now and then."""
    chance = random.Random(request.node.nodeid + request.config.getoption("seed"))
    random.seed(chance.random())
    monkeypatch.setattr(vocabulary, "SystemRandom", lambda: chance)
    tokens = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr(keys, "secrets", tokens)


@pytest.fixture(scope="session")
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "cinco.db"
    upgrading.migrate(path)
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
        with patch.object(upgrading, "migrate"):  # the original has been through that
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
    monkeypatch.setattr(outbox, "NEW_DM_INTERVAL", 0)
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
def no_meanings(monkeypatch):
    """A random word's long meaning would leave less room for a last screen's news."""
    monkeypatch.setattr(builtin, "definition", lambda _: None)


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
    """Return a server that calls the services directly, for histories too long to simulate."""
    server = Server(shutil.copy(empty_database, tmp_path / "services.db"))
    yield server
    server.db.close()


@pytest.fixture
def no_uploads(world, monkeypatch):
    """Drawing an alphabet takes longer than the rest of a test."""
    monkeypatch.setattr(world.bot.tiles, "request_upload", AsyncMock())


@pytest.fixture
def rig(monkeypatch):
    """Choose the secret of the next games."""

    def choose(secret):
        monkeypatch.setattr(vocabulary, "random_puzzle", lambda *_: Puzzle(secret, builtin.ANSWERS))

    return choose


@pytest.fixture
async def card(world, admin):
    await admin.slash("admin setup", channel=world.channel)
    return world.posts()[-1]


@pytest.fixture
async def stand_in(monkeypatch):
    """Start a stand-in for Discord on loopback, and point discord.py at it."""
    monkeypatch.setattr("tests.standin.server.Discord", FaultyDiscord)
    async with stand_in_server.stand_in() as discord:
        address, state = f"127.0.0.1:{discord.port}", library.state.ConnectionState
        monkeypatch.setattr(library.http.Route, "BASE", f"http://{address}/api/v10")
        monkeypatch.setattr(library.Asset, "BASE", f"http://{address}")
        gateway = yarl.URL(f"ws://{address}/")
        monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        monkeypatch.setattr(library.Client, "before_identify_hook", no_pause)
        monkeypatch.setattr(
            state, "__init__", partialmethod(state.__init__, guild_ready_timeout=0.01)
        )
        yield discord


@pytest.fixture
def host_folder(tmp_path, monkeypatch):
    """Work in an empty folder, with the stand-in's token as the only setting."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("CINCO_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DISCORD_TOKEN", stand_in_server.TOKEN)
    return tmp_path


@pytest.fixture
def running(stand_in, host_folder, db, worker, monkeypatch):
    """Return a context manager that runs the bot in this process, against the stand-in."""
    monkeypatch.setenv("CINCO_BACKUPS", "off")
    monkeypatch.setattr("bot.host.run._tune_garbage_collector", lambda: None)

    def settled(bot):
        installed = "SELECT 1 FROM places WHERE installed"
        return bot.is_ready() and query(Path(), installed) and start_up_is_done(Path())

    @asynccontextmanager
    async def run():
        async with CincoBot(db, worker, edit_pause=0) as bot:
            connection = asyncio.create_task(_serve(bot, load_settings()))
            try:
                await until(lambda: connection.done() or settled(bot))
                if connection.done():
                    connection.result()
                yield bot
            finally:
                connection.cancel()
                await asyncio.wait([connection])

    return run


@pytest.fixture
async def recording(world, admin):
    """The server's channel is one in which results are recorded."""
    await switch_on(world)
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    await admin.submit(await admin.open_form(shown, "Choose a channel"), channel=[world.channel])
