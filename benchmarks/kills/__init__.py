"""This package kills the bot again and again during a random walk, and checks what is stored."""

import asyncio
import random
import signal
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import load
from benchmarks.kills import checks, recount, servers
from benchmarks.kills.walk import Walk
from benchmarks.standin import clock, payloads
from benchmarks.standin.process import connected, forget_logins, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row
from bot import ui
from bot.services.common.calendar import DAY, HOUR
from bot.ui.kit import actions

KILLS = 1_000
FAULTS = (
    "guesses lost",
    "guesses stored twice",
    "failed integrity checks",
    "errors logged",
    "rows that differ from a recount",
    "stuck jobs and posts",
    "live words shown in public",
)

_SEEDS = (1, 2)  # Each has a walk and a process of its own, since a restart is mostly CPU.
# These are the most seconds from the bot's being ready to its kill. The worker needs a long life.
_LONGEST_LIVES = (1, 1, 1, 1, 1, 1, 1, 1, 1, 5)
_RECOUNT_EVERY = 50  # kills


async def survive(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Walk through that many kills. Return counts of the `FAULTS`, and of what was done."""
    chance, counts = random.Random(seed), Counter[str]()
    with clock.put_back_afterwards():
        servers.seed(folder)
        began = clock.now()
        async with stand_in(servers.COUNT) as discord:
            discord.application["flags"] = payloads.MESSAGE_CONTENT
            unreadable = payloads.channel_of(payloads.server_id(servers.NO_HISTORY))
            discord.forbidden.add(("GET", f"/channels/{unreadable}/messages"))
            walk = Walk(discord, folder, chance)
            for number in range(1, kills + 1):
                await _live_until_killed(discord, folder, walk, chance, counts)
                _pass_time(folder, chance)
                if number % _RECOUNT_EVERY == 0 or number == kills:
                    await _settle_and_recount(discord, folder, walk, counts, last=number == kills)
        counts["days"] = round((clock.now() - began) / DAY)
    counts["posts"] = len(discord.channels.versions)
    counts["posts sent twice"] = discord.channels.sent_twice.total()
    counts["sent twice without history"] = discord.channels.sent_twice[str(unreadable)]
    counts.update({f"action {name}": times for name, times in walk.actions.items()})
    return counts


async def _live_until_killed(
    discord: Discord, folder: Path, walk: Walk, chance: random.Random, counts: Counter[str]
) -> None:
    async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
        await bot.logged("Connected")
        # This comes after the restart, so that it is the bot that recovers the journal.
        counts.update(await checks.after_restart(discord, folder, walk))
        walking = asyncio.create_task(walk.run())
        await asyncio.wait([walking], timeout=chance.uniform(0, chance.choice(_LONGEST_LIVES)))
        await bot.stop(signal.SIGKILL)
        if not walking.cancel():
            walking.result()  # The walk itself has failed.
        await asyncio.wait([walking])
    counts.update(checks.logged_errors(bot.output))


def _pass_time(folder: Path, chance: random.Random) -> None:
    """Let seconds or hours pass as if the bot had been idle, or now and then a real outage."""
    roll = chance.random()
    clock.skip(chance.uniform(0, 10 if roll < 0.88 else 14 * HOUR))
    if roll < 0.98:
        query(folder, "UPDATE meta SET value = ? WHERE key = 'last online'", int(clock.now()))
    forget_logins(folder)


async def _settle_and_recount(
    discord: Discord, folder: Path, walk: Walk, counts: Counter[str], *, last: bool
) -> None:
    async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
        await bot.logged("Connected")
        counts.update(await checks.after_restart(discord, folder, walk))
        counts.update(await checks.stuck_work(folder, with_outbox=last))
        counts.update(await asyncio.to_thread(recount.differences, folder))
        await bot.stop()
    counts.update(checks.logged_errors(bot.output))


def _walk_alone(kills: int, seed: int) -> Counter[str]:
    with load.temp_folder() as folder:
        return asyncio.run(survive(folder, kills, seed))


async def rows(kills: int = KILLS) -> AsyncIterator[Row]:
    each = -(-kills // len(_SEEDS))
    with ProcessPoolExecutor(len(_SEEDS), get_context("spawn")) as pool:
        walks = [asyncio.wrap_future(pool.submit(_walk_alone, each, seed)) for seed in _SEEDS]
        counts = sum(await asyncio.gather(*walks), Counter[str]())
    actions.register_all(ui)
    used = [times for name in actions.ACTIONS if (times := counts[f"action {name}"])]
    yield Row(f"{each * len(_SEEDS):,} SIGKILLs", f"over {counts['days']} simulated days")
    yield Row("Presses", f"{sum(used):,}, of {len(used)} of the {len(actions.ACTIONS)} actions")
    yield Row("Guesses", f"{counts['answered']:,} answered, {counts['cut off']:,} cut off")
    yield Row("Typed guesses that a board showed", f"{counts['typed']:,}")
    yield Row("Public texts searched for live words", f"{counts['public texts']:,}")
    yield Row("Rows recounted", f"{counts['rows recounted']:,}")
    for fault in FAULTS:
        yield Row(fault.capitalize(), str(counts[fault]), "0", not counts[fault])
    yield Row("Posts sent twice", f"{counts['posts sent twice']} of {counts['posts']:,}")
    yield Row("… where the history can't be read", str(counts["sent twice without history"]))
