"""What a guess costs, beside a baseline bot that answers with fixed text."""

import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import memory, workload
from benchmarks.table import Row, comma_separated
from tests.standin import load
from tests.standin.process import CINCO, megabytes
from tests.standin.server import stand_in

RUNS = 11  # a shared machine can halve its speed between one run and the next
MAX_RATIO = 2.0  # of Cinco's CPU time for a guess to the baseline's

_BASELINE = (sys.executable, "-P", str(Path(__file__).with_name("baseline.py")))


class GuessCost(NamedTuple):
    """One run's CPU time and requests per guess, its rate and its peak memory."""

    cpu_microseconds: float
    requests: float
    per_second: float
    megabytes: float


async def measure(folder: Path, *, baseline: bool = False, first_player: int = 0) -> GuessCost:
    """Start Cinco or the baseline bot, send it guesses flat out, and return the cost."""
    player_ids = load.players(workload.PLAYERS, first_player)
    command = _BASELINE if baseline else CINCO
    async with stand_in() as discord, load.running(discord, folder, command) as bot:
        if not baseline:
            await workload.start_games(discord, player_ids)
        discord.requests.clear()
        cpu, began = bot.cpu_seconds(), time.perf_counter()
        guesses = await workload.make_guesses(discord, player_ids)
        cpu, elapsed = bot.cpu_seconds() - cpu, time.perf_counter() - began
        if not baseline and not all(map(load.is_board, guesses)):
            raise RuntimeError(f"A guess got no board:\n{bot.output}")
        count, peak = len(guesses), megabytes(bot.pid, peak=True)
        await bot.stop()
        return GuessCost(cpu / count * 1e6, discord.requests.total() / count, count / elapsed, peak)


async def rows() -> AsyncIterator[Row]:
    base, ours = [], []
    for _ in range(RUNS):
        with workload.temp_folder() as folder:
            base.append(await measure(folder, baseline=True))
            ours.append(await measure(folder))
    ratios = [a.cpu_microseconds / b.cpu_microseconds for a, b in zip(ours, base, strict=True)]
    ratio, requests = median(ratios), max(cost.requests for cost in ours)
    measured = f"{ratio:.2f} ({comma_separated(ratios)})"
    yield Row("CPU per guess, × baseline", measured, f"≤ {MAX_RATIO}", ratio <= MAX_RATIO)
    cinco, baseline = (GuessCost(*map(median, zip(*runs, strict=True))) for runs in (ours, base))
    measured = f"{cinco.cpu_microseconds:.0f} µs (baseline {baseline.cpu_microseconds:.0f})"
    yield Row("CPU per guess", measured)
    yield Row("Guesses a second", f"{cinco.per_second:.0f} (baseline {baseline.per_second:.0f})")
    yield Row("HTTP requests per guess", f"{requests:.3f}", "1", requests == 1)
    note = f" (baseline {baseline.megabytes:.1f})"
    yield memory.budget_row("Peak memory under that load", cinco.megabytes, note)
