"""The demo's server and sample players, served on 127.0.0.1."""

import asyncio
import logging
import signal
import time
import webbrowser
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import cogs
from bot.client import CincoBot
from bot.cogs.channel.codes import START_DAY
from bot.cogs.channel.storage import homes
from bot.cogs.play.screens.buttons import start_buttons
from bot.core import tasks
from bot.core.kit.actions import menu_button
from bot.core.kit.screen import Screen
from bot.core.render import themes
from bot.core.sample import SampleServer
from bot.core.service import Caller, Player, calendar
from bot.core.storage import Db, jobs, outages, places
from bot.core.storage.database import open_database
from bot.core.storage.jobs import Job
from bot.demo import command_parser, sample
from bot.demo.simulation import simulate
from bot.engine import LANGUAGES
from bot.errors import HostError, Refusal
from bot.internals.simcord import GROUP_CHAT
from bot.internals.simcord_preview import PreviewHooks, chat_preview
from bot.worker import Worker

_WELCOME = (
    "### Welcome to the Cinco demo\n"
    "Type `/cinco start`, then `/guess crane`.\n"
    "Type `/race`, and the sample players will join you.\n"
    "In **#nonstop**, just type a word such as crane, and they will answer.\n"
    "`/stats Sample Otter` shows a streak, a freeze and badges.\n"
    "Switch to **Moderator** at the top to try `/admin settings`, or to play the other side of "
    "`/duel Moderator`.\n"
    "-# This is the real bot in a simulated Discord, with sample players. Nothing is kept."
)
_WARM_UP_SECONDS = 15  # simulated seconds that the bot needs to post the daily card


async def serve(port: int | None, *, browser: bool) -> None:
    """Run the bot on a temporary database, and serve the demo until it is stopped."""
    logging.basicConfig(level=logging.WARNING)
    with TemporaryDirectory(prefix="cinco-demo-") as folder, closing(Worker()) as worker:
        async with open_database(Path(folder) / "demo.db") as db:
            # The preview waits for the bot to go idle, so a pause between edits would be a lag.
            bot = CincoBot(db, worker, edit_pause=0, reads_chat=True)
            start = datetime.now(UTC) - timedelta(seconds=_WARM_UP_SECONDS)
            async with simulate(bot, start, *LANGUAGES.values()) as env:
                await _run_preview(env, bot, port, browser=browser)


async def _run_preview(env: simcord.Env, bot: CincoBot, port: int | None, *, browser: bool) -> None:
    """Create a server with sample players and a welcome message, and show it until stopped."""
    server = env.create_guild("Cinco demo")
    channel = server.create_text_channel("word-games")
    second_channel = server.create_text_channel("general")
    nonstop_channel = server.create_text_channel("nonstop")
    group_chat = server.create_text_channel(GROUP_CHAT)
    permissions = discord.Permissions(manage_messages=True, manage_guild=True, manage_roles=True)
    staff = server.create_role("Staff", permissions=permissions)
    server.create_role("Word Champion")  # a new role goes below the others, so both can give it
    red, blue = server.create_role("Red Team"), server.create_role("Blue Team")
    ping = server.create_role("Daily Ping", mentionable=True)
    player = server.add_member(env.create_user("Player"), roles=[red, ping])
    mod = server.add_member(env.create_user("Moderator"), roles=[staff, blue])
    members = [
        server.add_member(env.create_user(name), roles=[team])
        for name, team in zip(sample.NAMES, cycle((red, blue)))
    ]
    players = [Player(member.id, member.name) for member in members]
    organiser = Caller(mod.id, mod.name, server.id, channel.id, env.now().timestamp(), 0)
    sample_server = SampleServer(
        organiser, players, nonstop_channel.id, group_chat.id, second_channel.id
    )
    actors = [await each.prepare(bot, sample_server) for each in cogs.modules_named("demo")]
    await bot.db.write(sample.fill, server.id, players, int(time.time()))
    await bot.db.write(sample.fill, group_chat.id, players[:3], int(time.time()) + 1, 3)
    await bot.db.write(_make_home, server.id, channel.id, int(time.time()))
    await env.advance_time(_WARM_UP_SECONDS)
    today = env.now().date()
    for member, pasted in zip(members, sample.pasted_results(today), strict=False):
        await member.send(second_channel, pasted)
    await members[1].send(
        group_chat, "This is a group chat with no server. Type `/play`, or `/duel Sample Otter`."
    )
    welcome = Screen(_WELCOME, buttons=[*start_buttons(), menu_button()])
    await bot.get_partial_messageable(channel.id).send(view=welcome.view(bot.mentions))
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    tiles = themes.all_tiles(*LANGUAGES.values())

    async def stay_online(until: float) -> None:
        """Keep skipped time from counting as an outage."""
        await bot.db.write(outages.set_last_online, int(until))

    hooks = PreviewHooks(
        command_parser.parse,
        Refusal,
        lambda name: tasks.tile(*tiles[name]),
        sample.files(today),
        stay_online,
    )
    try:
        preview = chat_preview(env, hooks, channel, viewers=(player, mod), port=port)
        async with preview:
            print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            while not stop.is_set():
                for act in filter(None, actors):
                    await bot.db.write(act, env.now().timestamp())
                await preview.tick()
                await asyncio.sleep(0.25)
    except (OSError, simcord.SetupError) as error:
        raise HostError(f"Can't start the demo: {error}") from error


def _make_home(db: Db, place_id: int, channel_id: int, now: int) -> None:
    """Make the channel the server's home channel, with a daily card and yesterday's recap due."""
    places.update(db, place_id, installed=True, welcomed=True)
    today = calendar.today_in(db, place_id, now)
    homes.update(db, place_id, home_channel_id=channel_id, cards=True, recapped_day=today - 2)
    jobs.schedule(db, Job(START_DAY, place_id))
