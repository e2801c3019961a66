"""This module measures how long players wait during the daily backup of a large database."""

import json
import time
from collections.abc import AsyncIterator

from benchmarks import history, load
from benchmarks.probe import LatencyProbe
from benchmarks.standin.process import CINCO, DATABASE
from benchmarks.standin.server import stand_in
from benchmarks.table import Row

GAMES = 1_000_000

_QUICK_CHECKS = json.dumps({"bot.host.backups": {"_CHECK_SECONDS": 0.2}})
_TIMEOUT = 900


async def rows() -> AsyncIterator[Row]:
    with load.temp_folder() as folder:
        history.fill(folder / DATABASE, GAMES)
        # The bot takes this empty file for today's backup, and waits until it is removed.
        placeholder = folder / time.strftime("cinco-%Y-%m-%d.db", time.gmtime())
        placeholder.touch()

        async def back_up() -> None:
            placeholder.unlink()
            await bot.until(lambda: "Backed up" in bot.output, _TIMEOUT)

        settings = {"CINCO_BACKUPS": str(folder), "STAND_IN_WAITS": _QUICK_CHECKS}
        async with stand_in() as discord, load.running(discord, folder, CINCO, **settings) as bot:
            probe = LatencyProbe(discord, bot, server=0)
            await probe.start_games()
            for row in await probe.measure_during(f"The backup of {GAMES:,} games", back_up):
                yield row
