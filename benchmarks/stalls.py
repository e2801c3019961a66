"""How long players wait while another server asks for the most it can."""

import asyncio
import os
import random
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import large_servers, workload
from benchmarks.large_servers import (
    DUEL_PLAYERS,
    ENDLESS_GUESSES,
    ENDLESS_PLAYERS,
    GAMES,
    LARGE_LIST_PLAYER,
    LONG_GAME_PLAYERS,
    LONG_HISTORY_PLAYER,
)
from benchmarks.probe import TIMED_CINCO, LatencyProbe
from benchmarks.table import Row, comma_separated
from bot.core.kit.limiter import BURST, PER_SECOND
from bot.core.service import calendar
from bot.core.storage.places import Place
from tests.standin import load, payloads
from tests.standin.exchange import Exchange
from tests.standin.payloads import User
from tests.standin.process import Process, cpu_seconds, launched, query
from tests.standin.server import Discord, stand_in

AT_ONCE = BURST - 1  # just under what the flood limit lets one player send
EXPORTS = 20
BUSY_SECONDS = 10
CORRECTING_SECONDS = 60  # Correcting every post takes hours.

_BOARDS_TIMED = 50
_MOST_BEHIND = 3  # seconds from a guess until its live board shows it
_LAST_WAIT = 30  # seconds for the last guesses to be shown, after which a wait counts as infinite
_TYPES_EVERY = (3, 6)  # seconds between guesses in a nonstop channel
_TIMEOUT = 300
_DUE_JOBS = "SELECT 1 FROM jobs WHERE due_at <= ? LIMIT 1"
_BUSY_LOOP = f"import time\nend = time.time() + {3 * BUSY_SECONDS}\nwhile time.time() < end: pass"


async def rows() -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        large_servers.fill(folder)
        async with (
            stand_in(large_servers.SERVERS) as discord,
            load.running(discord, folder, TIMED_CINCO) as bot,
        ):
            # The seeded games leave jobs behind, which would be counted in the first cases.
            await bot.until(lambda: not query(folder, _DUE_JOBS, time.time()), _TIMEOUT)
            probe = LatencyProbe(discord, bot, server=0)
            await probe.start_games()
            yield await _board_costs(discord, bot)
            # Those boards used up their players' flood limit, which needs time to refill.
            refilled = time.monotonic() + _BOARDS_TIMED / PER_SECOND
            for what, event in _cases(discord, bot, folder).items():
                for row in await probe.measure_during(what, event):
                    yield row
            await asyncio.sleep(refilled - time.monotonic())
            longest = max(LONG_GAME_PLAYERS)
            boards = partial(_at_once, discord, [LONG_GAME_PLAYERS[longest]] * AT_ONCE, "board")
            for row in await probe.measure_during(f"{AT_ONCE} /board at guess {longest:,}", boards):
                yield row
            for row in await _busy_host(discord, bot, folder, probe):
                yield row
    async for row in deletion_rows():
        yield row


async def deletion_rows() -> AsyncIterator[Row]:
    """Measure live boards while a regular of one nonstop channel deletes their data."""
    with workload.temp_folder() as folder:
        large_servers.fill_nonstop(folder)
        async with stand_in(large_servers.NONSTOP_SERVERS) as discord:
            discord.application["flags"] = payloads.MESSAGE_CONTENT
            for message_id, channel_id in query(folder, "SELECT message_id, channel_id FROM posts"):
                message = payloads.channel_message({}, str(channel_id)) | {"id": str(message_id)}
                discord.channels.messages[message["id"]] = message
            ended = """SELECT message_id FROM posts JOIN contests ON contests.id = contest_id
                WHERE closed_at IS NOT NULL"""
            old_posts = [str(message_id) for (message_id,) in query(folder, ended)]
            async with load.running(discord, folder) as bot:
                await bot.until(lambda: not query(folder, _DUE_JOBS, time.time()), _TIMEOUT)
                before, began = discord.requests.total(), time.monotonic()
                typed = await _play_during_deletion(discord)
                requests, took = discord.requests.total() - before, time.monotonic() - began
                corrections = sum(len(discord.channels.versions.get(id_, ())) for id_ in old_posts)
                await asyncio.sleep(_LAST_WAIT)
        # A guess isn't played if it comes between two words.
        played = {player for (player,) in query(folder, "SELECT DISTINCT player_id FROM moves")}
    waits = {
        player: _wait_for_board(discord, player, typed[player]) for player in played & {*typed}
    }
    here = payloads.server_of(large_servers.NONSTOP_REGULAR)
    yield Row(
        f"/mydata delete of {len(old_posts):,} nonstop words: corrections in {took:.0f} s",
        f"{corrections:,} of {requests:,} requests, or {corrections / requests:.1%}",
    )
    for where, is_here in (("that channel", True), ("other servers", False)):
        found = [
            wait for id_, wait in waits.items() if (payloads.server_of(id_) == here) == is_here
        ]
        what = f"… longest wait for a live board in {where}, of {len(found):,} guesses"
        yield Row(what, f"{max(found):.2f} s", f"≤ {_MOST_BEHIND}", max(found) <= _MOST_BEHIND)


async def _play_during_deletion(discord: Discord) -> dict[int, float]:
    """Have people guess once each in every nonstop channel. Return when each of them typed."""
    typed = {}

    async def play(server: int) -> None:
        chance = random.Random(server)
        for player in load.players(1_000, first=1_000, server=server):
            await asyncio.sleep(chance.uniform(*_TYPES_EVERY))
            typed[player] = time.time()
            await discord.say(player, *load.misses(player, 1))

    with workload.no_full_gc():
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(play(n)) for n in range(large_servers.NONSTOP_SERVERS)]
            deleting = _delete(discord, large_servers.NONSTOP_REGULAR)
            await asyncio.gather(deleting, asyncio.sleep(CORRECTING_SECONDS))
            for task in playing:
                task.cancel()
    return typed


def _wait_for_board(discord: Discord, player: int, typed_at: float) -> float:
    return load.shown_at(discord, player, load.misses(player, 1)[0], typed_at) - typed_at


async def _delete(discord: Discord, player: int) -> None:
    question = await discord.ask(player, "mydata delete")
    _check_accepted(await discord.click(player, question, "Delete my data"))


def _cases(discord: Discord, bot: Process, folder: Path) -> dict[str, Callable[[], Awaitable[Any]]]:
    """Return the heavy requests to measure, by the labels of their rows."""
    moderator = DUEL_PLAYERS[-1]
    exporters = range(LONG_HISTORY_PLAYER + 1, LONG_HISTORY_PLAYER + 1 + EXPORTS)
    discord.moderators |= {moderator, large_servers.DAILY_PLAYERS[0], *exporters}
    [(newest,)] = query(folder, "SELECT max(id) FROM games WHERE kind = 'duel'")

    async def moderate(command: str, **options: Any) -> None:
        await _ask(discord, moderator, command, **options)
        pending = "SELECT 1 FROM jobs WHERE kind IN ('replay ratings', 'apply exclusion')"
        await bot.until(lambda: not query(folder, pending), _TIMEOUT)

    async def forgive() -> None:
        player = large_servers.DAILY_PLAYERS[0]
        day = calendar.today(Place(0), int(time.time())) - large_servers.MISSED_DAYS_AGO
        stats = await discord.ask(player, "stats")
        _check_accepted(await discord.click(player, stats, "Badges"))
        _check_accepted(await discord.press(player, stats, f"mod-forgive:0:{day}:0"))
        pending = "SELECT 1 FROM jobs WHERE kind = 'recount everyone'"
        await bot.until(lambda: not query(folder, pending), _TIMEOUT)
        if query(folder, "SELECT 1 FROM streaks WHERE streak != 2"):
            raise RuntimeError("A streak wasn't mended")

    async def read_tournament() -> None:
        player = large_servers.DAILY_PLAYERS[-1]
        listed = await discord.click(
            player, await discord.ask(player, "leaderboard"), "Tournaments"
        )
        table = await discord.press(player, listed, "tournament:1:0")
        _check_accepted(await discord.press(player, table, "tournament:1:3999"))  # its last page

    async def archive() -> None:
        ask = partial(_ask, discord, LARGE_LIST_PLAYER, "cinco daily")
        await asyncio.gather(*(ask(number=1 + n) for n in range(AT_ONCE)))

    async def practise_list() -> None:
        ask = partial(
            discord.ask,
            large_servers.NAMED_LIST_PLAYER,
            "wordle start",
            list=large_servers.LIST_NAME,
        )
        await asyncio.gather(*(ask() for _ in range(AT_ONCE)))

    return {
        "Nothing else": partial(asyncio.sleep, 2),
        f"/mod void of the newest of {GAMES:,} duels": partial(moderate, "mod void", game=newest),
        f"/mod exclude of a player of {GAMES:,} duels": partial(
            moderate, "mod exclude", player=User(DUEL_PLAYERS[0])
        ),
        f"Badges, and forgiving a day, for {len(large_servers.DAILY_PLAYERS):,} players": forgive,
        f"A tournament's table of {len(large_servers.DAILY_PLAYERS):,} players": read_tournament,
        f"{AT_ONCE} archive dailies on {large_servers.WORDS:,} words": archive,
        f"{AT_ONCE} starts on a named list of {large_servers.WORDS:,} words": practise_list,
        f"A month's /leaderboard of {len(large_servers.NYT_PLAYERS):,} reported players": partial(
            _ask, discord, large_servers.NYT_PLAYERS[0], "leaderboard", game="nyt", period="month"
        ),
        f"{EXPORTS} /mod export of {GAMES:,} games": partial(
            _at_once, discord, exporters, "mod export"
        ),
        f"Two reviews of {ENDLESS_GUESSES} guesses": partial(
            _at_once, discord, ENDLESS_PLAYERS, "review"
        ),
        f"/stats of {GAMES:,} games": partial(_ask, discord, LONG_HISTORY_PLAYER, "stats"),
        f"/mydata export of {GAMES:,} games": partial(
            _ask, discord, LONG_HISTORY_PLAYER, "mydata export"
        ),
        f"/mydata delete of {GAMES:,} games": partial(_delete, discord, LONG_HISTORY_PLAYER),
    }


async def _board_costs(discord: Discord, bot: Process) -> Row:
    """Compare the CPU time of /board in a very long game with that in shorter ones."""
    costs = dict.fromkeys(LONG_GAME_PLAYERS, 0.0)
    for _ in range(_BOARDS_TIMED):
        for guesses, player in LONG_GAME_PLAYERS.items():
            before = bot.cpu_seconds()
            await _ask(discord, player, "board")
            await asyncio.sleep(0.005)  # for the bot to read the response
            costs[guesses] += (bot.cpu_seconds() - before) * 1e6 / _BOARDS_TIMED
    *shorter, longest = costs.values()
    ratios = comma_separated(longest / cost for cost in shorter)
    what = f"CPU for /board at guess {comma_separated(costs, 0)}"
    return Row(what, f"{comma_separated(costs.values(), 0)} µs: × {ratios}")


async def _busy_host(
    discord: Discord, bot: Process, folder: Path, probe: LatencyProbe
) -> list[Row]:
    """Measure the waits while other programs use every core and the worker is never idle."""

    async def review() -> None:
        while time.monotonic() < began + BUSY_SECONDS:
            await _at_once(discord, ENDLESS_PLAYERS, "review")

    async with AsyncExitStack() as programs:
        for _ in os.sched_getaffinity(0):
            busy_loop = launched(discord.port, folder, [sys.executable, "-c", _BUSY_LOOP])
            await programs.enter_async_context(busy_loop)
        workers = bot.children()
        began, before = time.monotonic(), sum(map(cpu_seconds, workers))
        waits = await probe.measure_during("Reviews on a busy host", review)
        share = (sum(map(cpu_seconds, workers)) - before) / (time.monotonic() - began)
    return [*waits, Row("… the worker's share of a core", f"{share:.0%}")]


async def _at_once(discord: Discord, players: Iterable[int], command: str) -> None:
    await asyncio.gather(*(_ask(discord, player, command) for player in players))


async def _ask(discord: Discord, player: int, command: str, /, **options: Any) -> None:
    _check_accepted(await discord.ask(player, command, **options))


def _check_accepted(answer: Exchange) -> None:
    if load.is_refusal(answer):
        raise RuntimeError(f"The case was refused, so it measures nothing: {answer.text}")
