"""Sets the demo's stage, and serves it on loopback."""

import asyncio
import logging
import signal
import time
import webbrowser
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import CincoBot
from bot.demo import sample
from bot.demo.simulation import simulate
from bot.demo.window import Window
from bot.engine import LANGUAGES
from bot.enums import JobKind
from bot.errors import HostError
from bot.services.common import Player, calendar
from bot.storage import Db, jobs, places
from bot.storage.database import open_database
from bot.storage.jobs import Job
from bot.ui.buttons import start_buttons
from bot.ui.kit.screen import Screen
from bot.worker import Worker

_WELCOME = (
    "### Welcome to the Cinco demo\n"
    "Type `/cinco start`, then `/guess crane`.\n"
    "-# This is the real bot in a simulated Discord, with sample players. Nothing is kept."
)
_WARM_UP = 15  # simulated seconds in which the bot's upkeep posts the card


async def serve(port: int | None, *, browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    with TemporaryDirectory(prefix="cinco-demo-") as folder, closing(Worker()) as worker:
        async with open_database(Path(folder) / "demo.db") as db:
            # The preview waits for the bot to go idle, so a pause between edits would be a lag.
            bot = CincoBot(db, worker, edit_pause=0)
            async with simulate(
                bot, datetime.now(UTC) - timedelta(seconds=_WARM_UP), *LANGUAGES.values()
            ) as env:
                await _present(env, bot, port, browser=browser)


async def _present(env: simcord.Env, bot: CincoBot, port: int | None, *, browser: bool) -> None:
    server = env.create_guild("Cinco demo")
    channel = server.create_text_channel("word-games")
    powers = discord.Permissions(manage_messages=True, manage_guild=True)
    staff = server.create_role("Staff", permissions=powers)
    viewers = [
        server.add_member(env.create_user("Player")),
        server.add_member(env.create_user("Moderator"), roles=[staff]),
    ]
    regulars = [server.add_member(env.create_user(name)) for name in sample.NAMES]
    players = [Player(member.id, member.name) for member in regulars]
    await bot.db.write(sample.fill, server.id, players, int(time.time()))
    await bot.db.write(_make_home, server.id, channel.id, int(time.time()))
    await env.advance_time(_WARM_UP)
    welcome = Screen(_WELCOME, buttons=start_buttons())
    await bot.get_partial_messageable(channel.id).send(view=welcome.view(bot.mentions))
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        async with Window(env, channel, viewers, port) as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            while not stop.is_set():  # the simulated clock moves only when it is told to
                env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
                await asyncio.sleep(0.25)
    except (OSError, simcord.SetupError) as error:
        raise HostError(f"Can't start the demo: {error}") from error


def _make_home(db: Db, place_id: int, channel_id: int, now: int) -> None:
    today = calendar.today(places.get(db, place_id), now)
    places.update(db, place_id, recap_channel_id=channel_id, cards=True, recapped_day=today - 2)
    jobs.schedule(db, Job(JobKind.START_DAY, place_id))
