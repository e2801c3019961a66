import logging
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import settings

from bot.client import CincoBot
from bot.demo.simulation import simulate
from bot.services.common import keys
from bot.services.play import vocabulary
from bot.storage.database import open_database
from bot.storage.places import Puzzle
from bot.words import builtin
from bot.worker import Worker
from tests.harness import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "cinco.db") as db:
        await db.write(keys.prepare, "")
        yield db


@pytest.fixture
async def world(db, worker, tmp_path, caplog):
    """A server at noon UTC on Saturday 10 January 2026, which is day 10.

    A logged error fails the test, unless the test clears it with `caplog.clear()`.
    """
    bot = CincoBot(db, worker, edit_pause=0)
    async with simulate(bot, datetime(2026, 1, 10, 12, tzinfo=UTC)) as env:
        world = World(env, tmp_path / "cinco.db")
        await env.settle()
        yield world
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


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
