"""Midnight in many servers at once, each of which must get one recap."""

import asyncio
import resource
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from tests.standin import load, seeding
from tests.standin.process import CINCO, SHORT_SLEEPS, Process, query
from tests.standin.server import Discord

OPEN_FILES = 1024

_START_DAY_AT = "UPDATE jobs SET due_at = ? WHERE kind = 'start day'"
_TIMEOUT = 300


class MidnightResult(NamedTuple):
    posted_once: int  # servers with exactly one recap
    repeats: int  # posts that were sent again, and dropped for their nonce
    refused: int  # requests that were answered with a 429
    peak: int  # the most requests in one second


@asynccontextmanager
async def waiting(
    discord: Discord, folder: Path, command: Sequence[str] = CINCO
) -> AsyncIterator[Process]:
    """Yield a bot that owes each of the stand-in's servers a recap, once `end_the_day` is run."""
    seeding.servers(folder, discord.gateway.servers, recaps_due=True)
    query(folder, _START_DAY_AT, 2**62)
    async with load.running(discord, folder, command, STAND_IN_WAITS=SHORT_SLEEPS) as bot:
        resource.prlimit(bot.pid, resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))
        yield bot


async def end_the_day(discord: Discord, folder: Path, bot: Process) -> None:
    """End the day in every server, and wait for the recaps."""
    await asyncio.to_thread(query, folder, _START_DAY_AT, 0)
    await bot.until(lambda: len(discord.channels.messages) >= discord.gateway.servers, _TIMEOUT)
    await bot.until(lambda: not query(folder, "SELECT 1 FROM outbox LIMIT 1"), _TIMEOUT)


def result(discord: Discord) -> MidnightResult:
    channels, limit = discord.channels, discord.global_limit
    recaps = Counter(
        post["channel_id"] for post in channels.messages.values() if "All results" in str(post)
    )
    once = list(recaps.values()).count(1)
    return MidnightResult(once, channels.repeats, limit.refused, limit.peak)
