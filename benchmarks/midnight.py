"""This module ends the day in every server at once, and checks that each gets one recap."""

import asyncio
import resource
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import load, seeding
from benchmarks.probe import TIMED_CINCO, LatencyProbe
from benchmarks.standin.process import SHORT_SLEEPS, query
from benchmarks.standin.server import stand_in
from benchmarks.table import Row

OPEN_FILES = 1024

_START_DAY_AT = "UPDATE jobs SET due_at = ? WHERE kind = 'start day'"
_TIMEOUT = 300


class MidnightResult(NamedTuple):
    posted_once: int  # servers with exactly one recap
    repeats: int  # posts that were sent again, and dropped for their nonce
    refused: int  # requests that were answered with a 429
    peak: int  # the most requests in one second
    waits: list[Row]


async def pass_midnight(folder: Path, servers: int) -> MidnightResult:
    """End the day in that many servers, wait for their recaps, and return what was posted."""
    seeding.servers(folder, servers, recaps_due=True)
    query(folder, _START_DAY_AT, 2**62)  # until the probe is ready

    async def end_the_day() -> None:
        await asyncio.to_thread(query, folder, _START_DAY_AT, 0)
        await bot.until(lambda: len(discord.channels.messages) >= servers, _TIMEOUT)
        await bot.until(lambda: not query(folder, "SELECT 1 FROM outbox LIMIT 1"), _TIMEOUT)

    async with (
        stand_in(servers) as discord,
        load.running(discord, folder, TIMED_CINCO, STAND_IN_WAITS=SHORT_SLEEPS) as bot,
    ):
        resource.prlimit(bot.pid, resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))
        probe = LatencyProbe(discord, bot, server=0)
        await probe.start_games()
        waits = await probe.measure_during(f"Midnight in {servers:,} servers", end_the_day)
    channels, limit = discord.channels, discord.global_limit
    recaps = Counter(
        post["channel_id"] for post in channels.messages.values() if "All results" in str(post)
    )
    once = list(recaps.values()).count(1)
    return MidnightResult(once, channels.repeats, limit.refused, limit.peak, waits)


async def rows() -> AsyncIterator[Row]:
    with load.temp_folder() as folder:
        result = await pass_midnight(folder, load.SERVERS)
    for row in result.waits:
        yield row
    posted = f"{result.posted_once:,}; {result.repeats} sent again"
    met = (result.posted_once, result.repeats) == (load.SERVERS, 0)
    yield Row("Recaps posted once", posted, f"{load.SERVERS:,}; 0", met)
    refused = f"{result.refused}; at most {result.peak} requests a second"
    yield Row("Replies of 429", refused, "0", not result.refused)
