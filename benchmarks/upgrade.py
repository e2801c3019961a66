"""The time to upgrade a large database from format 1 to the current format."""

import re
import time
from collections.abc import AsyncIterator

from benchmarks import workload
from benchmarks.table import Row
from bot.core.storage import files
from tests.standin import history
from tests.standin.process import CINCO, DATABASE, launched
from tests.standin.server import stand_in

GAMES = 1_000_000

_TIMEOUT = 900


async def rows() -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        history.fill_format_1(folder / DATABASE, GAMES)
        before, began = files.size(folder / DATABASE), time.monotonic()
        async with (
            stand_in() as discord,
            launched(discord.port, folder, CINCO, CINCO_BACKUPS="off") as bot,
        ):
            await bot.until(lambda: "Connected" in bot.output, _TIMEOUT)
            took = time.monotonic() - began
            await bot.stop()
        after = files.size(folder / DATABASE)
    copy, migration = re.findall(r"Done in (\S+) s", bot.output)
    what = f"Upgrading {GAMES:,} games from format 1 to {len(files.MIGRATIONS)}"
    yield Row(what, f"copy {copy} s, migration {migration} s")
    yield Row("… from the start until connected", f"{took:.1f} s")
    yield Row("… the file", f"{before / 1e6:.0f} MB, then {after / 1e6:.0f} MB")
