"""What `cinco import` costs, and how long players wait meanwhile."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks import workload
from benchmarks.probe import LatencyProbe
from benchmarks.table import Row
from bot.cogs.history.readers.games import PUZZLE_ZERO
from tests.standin import load, payloads
from tests.standin.process import CINCO, launched, megabytes, query
from tests.standin.server import stand_in

FEW, MANY = 50_000, 200_000
SECONDS, MEGABYTES = 60, 300
TOLERANCE = 1.25  # how far past linear the growth may be, to allow for noise

_PLAYERS = 200


def message(index: int) -> dict[str, Any]:
    """Return an exported message. Each is a result, so that there is the most to store."""
    number, player_number = divmod(index, _PLAYERS)
    player, guesses = payloads.FIRST_PLAYER + player_number, index % 6 + 1
    sent = datetime.combine(PUZZLE_ZERO + timedelta(days=number), datetime.min.time(), UTC)
    grid = "⬛🟨⬛⬛🟩\n" * (guesses - 1) + "🟩" * 5
    author = {
        "id": str(player),
        "name": f"player{player_number}",
        "nickname": f"Player {player_number}",
    }
    return {
        "id": str(10**18 + index),
        "type": "Default",
        "timestamp": sent.isoformat(),
        "content": f"Wordle {number:,} {guesses}/6\n\n{grid}",
        "author": author | {"isBot": False, "roles": [], "avatarUrl": "a" * 100},
        **{key: [] for key in ("attachments", "embeds", "stickers", "reactions", "mentions")},
    }


def write_export(path: Path, count: int) -> None:
    """Write a channel's export of `count` messages, one at a time to save memory."""
    with path.open("w") as file:
        file.write('{"messages": [')
        for index in range(count):
            if index > 0:
                file.write(",")
            file.write(json.dumps(message(index), indent=2))
        file.write(f'], "messageCount": {count}}}')


async def measure(count: int) -> tuple[float, float, list[Row]]:
    """Import `count` messages, and return the seconds, the peak megabytes and the table's rows."""
    seconds = peak = 0.0

    async def run_import() -> None:
        nonlocal seconds, peak
        server = str(payloads.server_of(payloads.FIRST_PLAYER))
        command = (*CINCO, "import", export.name, "--server", server, "--yes")
        began = time.monotonic()
        async with launched(discord.port, folder, command) as importer:
            while importer.running:
                with suppress(OSError, IndexError):  # it has just ended
                    peak = megabytes(importer.pid, peak=True)
                await asyncio.sleep(0.05)
            seconds = time.monotonic() - began
            if await importer.exit_code():
                raise RuntimeError(f"The import failed:\n{importer.output}")

    with workload.temp_folder() as folder:
        write_export(export := folder / "export.json", count)
        what = f"Importing {count:,} messages, {export.stat().st_size / 1e6:.0f} MB"
        async with stand_in() as discord, load.running(discord, folder) as bot:
            probe = LatencyProbe(discord, bot, server=0)
            await probe.start_games()
            waits = await probe.measure_during("… the slowest answers meanwhile", run_import)
        [(stored,)] = query(folder, "SELECT count(*) FROM reported_results")
    measured = f"{seconds:.1f} s, {peak:.0f} MB, {stored:,} results"
    met = seconds <= SECONDS and peak <= MEGABYTES and stored == count
    return seconds, peak, [Row(what, measured, f"≤ {SECONDS}, ≤ {MEGABYTES}", met), *waits]


async def rows() -> AsyncIterator[Row]:
    costs = []
    for count in (FEW, MANY):
        *cost, measured = await measure(count)
        costs.append(cost)
        for row in measured:
            yield row
    slower, larger = (many / few for few, many in zip(*costs, strict=True))
    most = MANY / FEW * TOLERANCE
    growth = f"{slower:.1f} × the time, {larger:.1f} × the memory"
    yield Row(f"{MANY // FEW} × the messages", growth, f"≤ {most:.0f}", max(slower, larger) <= most)
