"""The cost of reading chat: ignored messages, busy nonstop channels and a long history."""

import asyncio
import io
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count, cycle
from pathlib import Path

import orjson

from benchmarks import workload
from benchmarks.table import Row
from bot.cogs.history.readers import files
from bot.cogs.history.readers.batch import make_batch
from bot.cogs.history.readers.results import ResultCollector
from tests.standin import load, payloads
from tests.standin.exchange import Exchange
from tests.standin.process import Process, megabytes, query
from tests.standin.server import Discord, stand_in

NONSTOP_CHANNELS, QUIET_SERVERS = 50, 50
CHAT_RATE = 200  # messages a second, in channels that nobody has named
SECONDS = 120
HISTORY = 50_000
_IGNORED = 10_000
_TYPES_EVERY = (2, 6)  # seconds between messages in a nonstop channel
_SOLVE_CHANCE, _TALK_CHANCE = 0.15, 0.2
_MOST_BEHIND, _GUESS_MS, _MOST_GROWTH = 3, 250, 5
_OPEN_WORDS = "SELECT place_id, secret FROM contests WHERE closed_at IS NULL"


async def rows() -> AsyncIterator[Row]:
    async with _reading_chat() as (discord, bot, folder):
        yield await _ignored_message(discord, bot)
        for row in await _busy_channels(discord, bot, folder):
            yield row
    async with _reading_chat() as (discord, _bot, folder):
        yield await _history(discord, folder)


@asynccontextmanager
async def _reading_chat() -> AsyncIterator[tuple[Discord, Process, Path]]:
    with workload.temp_folder() as folder:
        async with stand_in(NONSTOP_CHANNELS + QUIET_SERVERS) as discord:
            discord.application["flags"] = payloads.MESSAGE_CONTENT
            async with load.running(discord, folder) as bot:
                yield discord, bot, folder


async def _ignored_message(discord: Discord, bot: Process) -> Row:
    [player] = load.players(1, server=NONSTOP_CHANNELS)
    await discord.ask(player, "help")
    before = bot.cpu_seconds()
    for _ in range(_IGNORED):
        await discord.say(player, "Did anyone else think that was a hard one?")
    await discord.ask(player, "help")  # This is answered once the messages before it are read.
    cost = (bot.cpu_seconds() - before) / _IGNORED
    return Row("CPU for a message that is ignored", f"{cost * 1e6:.0f} µs")


async def _busy_channels(discord: Discord, bot: Process, folder: Path) -> list[Row]:
    typed: list[tuple[int, str, float]] = []
    guesses: list[Exchange] = []
    for server in range(NONSTOP_CHANNELS):
        [admin] = load.players(1, server=server)
        discord.moderators.add(admin)
        await discord.ask(admin, "admin nonstop", game="wordle")
    with workload.no_full_gc():
        tasks = [
            asyncio.create_task(work)
            for work in (
                _chat(discord),
                _guess_elsewhere(discord, guesses),
                *(_play(discord, folder, server, typed) for server in range(NONSTOP_CHANNELS)),
            )
        ]
        await asyncio.sleep(SECONDS / 2)
        halfway = megabytes(bot.pid)
        await asyncio.sleep(SECONDS / 2)
        growth = megabytes(bot.pid) - halfway
        for task in tasks:
            task.cancel()
        await asyncio.sleep(2 * _MOST_BEHIND)
    played = set(query(folder, "SELECT player_id, word FROM moves"))
    behind = [load.shown_at(discord, *each) - each[2] for each in typed if each[:2] in played]
    limit, slowest = discord.global_limit, max(each.wait for each in guesses) * 1000
    return [
        Row(
            "Replies of 429",
            f"{limit.refused}; at most {limit.peak} requests a second",
            "0",
            not limit.refused,
        ),
        Row(
            f"Longest wait for a board, of {len(behind):,} typed guesses",
            f"{max(behind):.2f} s",
            f"≤ {_MOST_BEHIND}",
            max(behind) <= _MOST_BEHIND,
        ),
        Row(
            f"Slowest of {len(guesses):,} guesses in other servers",
            f"{slowest:.0f} ms",
            f"≤ {_GUESS_MS}",
            slowest <= _GUESS_MS,
        ),
        Row(
            f"Memory's growth in the last {SECONDS // 2} s",
            f"{growth:.1f} MB",
            f"≤ {_MOST_GROWTH}",
            growth <= _MOST_GROWTH,
        ),
    ]


async def _chat(discord: Discord) -> None:
    talkers = cycle(load.players(1, server=NONSTOP_CHANNELS + n)[0] for n in range(QUIET_SERVERS))
    began = time.monotonic()
    for sent in count():
        await asyncio.sleep(began + sent / CHAT_RATE - time.monotonic())
        await discord.say(next(talkers), "Did anyone else think that was a hard one?")


async def _guess_elsewhere(discord: Discord, guesses: list[Exchange]) -> None:
    for player in load.players(10_000, server=NONSTOP_CHANNELS):
        await discord.ask(player, "wordle start")
        for word in load.misses(player):
            guesses.append(await discord.ask(player, "guess", word=word))
            await asyncio.sleep(0.1)


async def _play(
    discord: Discord, folder: Path, server: int, typed: list[tuple[int, str, float]]
) -> None:
    """Have a channel's players guess and talk. Each guess is a new player's, to tell it apart."""
    chance = random.Random(server)
    for player in load.players(1_000, server=server):
        await asyncio.sleep(chance.uniform(*_TYPES_EVERY))
        [word] = load.misses(player, 1)
        if chance.random() < _TALK_CHANCE:
            word = "so close"
        elif chance.random() < _SOLVE_CHANCE:
            secrets = dict(await asyncio.to_thread(query, folder, _OPEN_WORDS))
            word = secrets.get(payloads.server_of(player), word)
        typed.append((player, word, time.time()))
        await discord.say(player, word)


async def _history(discord: Discord, folder: Path) -> Row:
    """Import one history from its channel, and compare that with what its export holds."""
    chance, players = random.Random(0), load.players(60)
    messages = [
        payloads.chat_message(
            chance.choice(players),
            f"Wordle {n // 40 + 1} {chance.choice('23456X')}/6" if n % 2 else "Good morning!",
        )
        for n in range(HISTORY)
    ]
    discord.channels.messages.update((each["id"], each) for each in messages)
    discord.moderators.add(admin := players[0])
    began = time.monotonic()
    form = await discord.click(admin, await discord.ask(admin, "admin import"), "Read a channel")
    progress = await discord.submit(admin, form, channel=[str(payloads.CHANNEL_ID)])
    while query(folder, "SELECT 1 FROM imports WHERE state = 'reading'"):  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    took = time.monotonic() - began
    await discord.click(admin, await discord.press(admin, progress, "import-progress:1"), "Import")
    directly = query(folder, "SELECT player_id, number, score FROM reported_results")
    is_same = set(directly) == _results_of_export(messages)
    found = (
        f"{len(directly):,} results in {took:.0f} s, {'the same' if is_same else 'not the same'}"
    )
    return Row(f"A history of {HISTORY:,} messages", found, "the same as its export", is_same)


def _results_of_export(messages: list[payloads.Json]) -> set[tuple[int, int, int | None]]:
    export = [
        {
            "timestamp": each["timestamp"],
            "content": each["content"],
            "author": {"id": each["author"]["id"], "name": each["author"]["username"]},
        }
        for each in messages
    ]
    collector = ResultCollector(HISTORY, None)
    files.read(io.BytesIO(orjson.dumps({"messages": export})), "export", collector)
    return {
        (entry.player_id or 0, number, guesses)
        for entry in make_batch(collector).entries
        for number, guesses, _hard, _game in orjson.loads(entry.results)
    }
