"""A server of 30 players with two tournaments, on a Monday that is also the first of a month."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from discord.utils import time_snowflake

from bot.client import CincoBot
from bot.cogs.history.readers.messages import ChatMessage
from bot.cogs.history.readers.results import ResultCollector
from bot.cogs.history.service import recording
from bot.cogs.tournaments.service import organising
from bot.core.kit import outbox
from bot.core.service.calendar import DAY
from bot.core.service.caller import Player
from bot.core.storage import places, preferences
from bot.core.storage.database import open_database
from bot.demo import sample
from bot.demo.simulation import simulate
from bot.worker import Worker
from tests.harness import Person, World, hurry_simcord, walk

TODAY = datetime(2026, 6, 1, 18, tzinfo=UTC)
_NAMES = """Maximiliane Bo Priyanka_R tom.h Anna-Lena xX_w0rdsm1th_Xx Kwame Sofía Jun Oluwaseun
    Marta Christopher Lee Ingrid DaveTheBrave Noor Émile Zoë Ravi Wanjiru Pat Giovanni Mei Henrik
    Yusuf"""


class BusyServer(NamedTuple):
    world: World
    regular: Person  # who has played every day until yesterday
    newcomer: Person
    admin: Person  # and moderator
    others: list[Person]


@asynccontextmanager
async def busy_server(locale):
    with (
        TemporaryDirectory() as folder,
        closing(Worker()) as worker,
        pytest.MonkeyPatch.context() as monkeypatch,
    ):
        hurry_simcord(monkeypatch)
        monkeypatch.setattr(outbox, "PER_SECOND", 10**9)
        path = Path(folder) / "cinco.db"
        async with (
            open_database(path) as db,
            simulate(
                CincoBot(db, worker, edit_pause=0, reads_chat=True), TODAY - timedelta(1)
            ) as env,
        ):
            with closing(sqlite3.connect(path)) as connection:
                yield await _fill(World(env, connection), locale)


async def _fill(world, locale):
    await world.env.settle()
    regular, *others = [world.person(name) for name in (*sample.NAMES, *_NAMES.split())]
    admin = world.person("Ada", manage_guild=True, manage_messages=True, manage_roles=True)
    newcomer, now = world.person("Nia"), int(world.env.now().timestamp())
    players = [Player(each.id, each.name) for each in (regular, *others)]

    def play_until_yesterday(db):
        organiser = world.caller(admin.id, admin.name)._replace(timestamp=now - 4 * DAY)
        for name, game in (("Spring Cup", "wordle"), ("Cinco Masters", "cinco")):
            organising.create(db, organiser, organising.TournamentOptions(name, game=game))
        sample.fill(db, world.server.id, players, now)
        places.update(db, world.server.id, locale=locale)
        for each in (regular, newcomer, admin, *others):
            preferences.update(db, each.id, locale=locale)
        world.bot.locales = preferences.chosen_locales(db)

    await world.write(play_until_yesterday)
    await admin.slash("admin setup", channel=world.channel)
    await world.write(lambda db: _paste_results(db, world, players, now))
    await world.skip_to(TODAY)
    await world.write(lambda db: sample.fill(db, world.server.id, players[1:], now + DAY, days=0))
    await world.write(lambda db: _paste_results(db, world, players, now + DAY))
    return BusyServer(world, regular, newcomer, admin, others)


def _paste_results(db, world, players, now):
    sent = datetime.fromtimestamp(now, UTC)
    for number, (player, text) in enumerate(
        zip(players, cycle(sample.pasted_results(sent.date())))
    ):
        found = ResultCollector(*recording.terms(db, world.server.id, now))
        found.read_message(ChatMessage(player.id, text, sent))
        recording.record_pastes(db, world.server.id, player, time_snowflake(sent) + number, found)


async def press(person, message, action):
    """Press the first button of an action, since its label depends on the language."""
    ids = (part.get("custom_id", "") for part in walk(message.stored.components))
    return await person.click_id(message, next(i for i in ids if i.split(":")[0] == action))
