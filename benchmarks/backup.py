"""How long players wait during the daily backup of a large database."""

import asyncio
import time
from collections.abc import AsyncIterator

from benchmarks import workload
from benchmarks.probe import LatencyProbe
from benchmarks.table import Row
from tests.standin import history, load
from tests.standin.process import CINCO, DATABASE, SHORT_SLEEPS, query
from tests.standin.server import stand_in

GAMES = 1_000_000

_BACK_UP_NOW = "UPDATE jobs SET due_at = 0 WHERE kind = 'back up'"
_TIMEOUT = 900


async def rows(games: int = GAMES) -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        history.fill(folder / DATABASE, games)
        # The bot takes this empty file for today's backup, so it makes none as it starts.
        placeholder = folder / time.strftime("cinco-%Y-%m-%d.db", time.gmtime())
        placeholder.touch()

        async def back_up() -> None:
            placeholder.unlink()
            await asyncio.to_thread(query, folder, _BACK_UP_NOW)
            await bot.until(lambda: "Backed up" in bot.output, _TIMEOUT)

        settings = {"CINCO_BACKUPS": str(folder), "STAND_IN_WAITS": SHORT_SLEEPS}
        async with stand_in() as discord, load.running(discord, folder, CINCO, **settings) as bot:
            probe = LatencyProbe(discord, bot, server=0)
            await probe.start_games()
            for row in await probe.measure_during(f"The backup of {games:,} games", back_up):
                yield row
