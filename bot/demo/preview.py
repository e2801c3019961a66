"""Sets the demo's stage, and serves it on loopback."""

import asyncio
import logging
import signal
import time
import webbrowser
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import CincoBot
from bot.demo import sample
from bot.demo.simulation import simulate
from bot.engine import Refusal
from bot.render import themes
from bot.services import Player, calendar, recaps
from bot.storage import Db, places
from bot.storage.database import open_database
from bot.ui.screen import Screen
from bot.worker import Worker, jobs

_WELCOME = (
    "### Welcome to the Cinco demo\n"
    "Type `/cinco start` and press the send arrow, then `/guess crane`, or try `/help`. "
    "Switch between **Player** and **Moderator** to play both sides.\n"
    "-# This is the real bot in a simulated Discord. The history on the boards is sample data, "
    "and nothing is kept. If a reply is out of sight, press *jump to latest*."
)


async def serve(port: int | None, *, browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    with TemporaryDirectory(prefix="cinco-demo-") as folder, closing(Worker()) as worker:
        async with open_database(Path(folder) / "demo.db") as db:
            # The preview waits for the bot to go idle, so a pause between edits would be a lag.
            bot = CincoBot(db, worker, edit_pause=0)
            async with simulate(bot, datetime.now(UTC)) as env:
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
    await bot.db.write(_recap_yesterday, server.id, channel.id, int(time.time()))
    await env.advance_time(15)
    await bot.get_partial_messageable(channel.id).send(view=Screen(_WELCOME))
    tiles = themes.all_tiles()
    assets = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", jobs.tile(*tiles[emoji.name]))
        for emoji in env.backend.application_emojis.values()
    }
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        async with env.preview(
            channel, viewers=viewers, layout="channel", assets=assets, port=port
        ) as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            while not stop.is_set():  # the simulated clock moves only when it is told to
                await asyncio.sleep(0.5)
                env.backend.advance_clock(0.5)
    except (OSError, simcord.SetupError) as error:
        raise Refusal(f"Can't start the demo: {error}") from error


def _recap_yesterday(db: Db, place_id: int, channel_id: int, now: int) -> None:
    today = calendar.today(places.get(db, place_id), now)
    places.update(db, place_id, recap_channel_id=channel_id, recapped_day=today - 2)
    recaps.queue_due(db, now)
