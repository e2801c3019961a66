"""The day turns in every server at once, and each is owed a recap."""

import asyncio
import json
import resource
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import load, seeding
from benchmarks.bystanders import TIMED, Bystanders
from benchmarks.standin.process import query
from benchmarks.standin.server import stand_in
from benchmarks.table import Row

OPEN_FILES = 1024

_QUICK_TICKS = json.dumps({"bot.ui.kit.background": {"LONGEST_SLEEP": 0.5}})
_TIMEOUT = 300


class Night(NamedTuple):
    posted_once: int  # servers with exactly one recap
    repeats: int
    refused: int
    peak: int
    waits: list[Row]


async def pass_midnight(folder: Path, servers: int) -> Night:
    seeding.servers(folder, servers, owed_recaps=True)
    query(
        folder, "UPDATE jobs SET due_at = ? WHERE kind = 'start day'", 2**62
    )  # until the bystanders are ready

    async def turn_the_day() -> None:
        await asyncio.to_thread(
            query, folder, "UPDATE jobs SET due_at = 0 WHERE kind = 'start day'"
        )
        await bot.until(lambda: len(discord.channels.messages) >= servers, _TIMEOUT)
        await bot.until(lambda: not query(folder, "SELECT 1 FROM outbox LIMIT 1"), _TIMEOUT)

    async with (
        stand_in(servers) as discord,
        load.running(discord, folder, TIMED, STAND_IN_WAITS=_QUICK_TICKS) as bot,
    ):
        resource.prlimit(bot.pid, resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))
        bystanders = Bystanders(discord, bot, server=0)
        await bystanders.sit_down()
        waits = await bystanders.watch(f"Midnight in {servers:,} servers", turn_the_day)
    channels, limit = discord.channels, discord.global_limit
    recaps = Counter(
        post["channel_id"] for post in channels.messages.values() if "All results" in str(post)
    )
    once = sum(count == 1 for count in recaps.values())
    return Night(once, channels.repeats, limit.refused, limit.peak, waits)


async def rows() -> AsyncIterator[Row]:
    with load.scratch() as folder:
        night = await pass_midnight(folder, load.SERVERS)
    for row in night.waits:
        yield row
    posted = f"{night.posted_once:,}; {night.repeats} sent again"
    met = (night.posted_once, night.repeats) == (load.SERVERS, 0)
    yield Row("Recaps posted once", posted, f"{load.SERVERS:,}; 0", met)
    refused = f"{night.refused}; at most {night.peak} requests a second"
    yield Row("Replies of 429", refused, "0", not night.refused)
