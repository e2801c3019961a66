"""Whether guesses wait while the worker makes reviews and charts."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from benchmarks import cpu, load
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.process import connected, megabytes, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row, listed

PER_SECOND = 200
SECONDS = 10
DEADLINE = 3

_STUDENTS = load.players(200)
_ASKING_AT_ONCE = 4


async def rows() -> AsyncIterator[Row]:
    size = PER_SECOND * SECONDS
    crowds = (load.players(size, n * size) for n in itertools.count(1))
    quiet, busy = [], []
    made: Counter[str] = Counter()
    with load.scratch() as folder:
        async with stand_in() as discord, connected(discord, folder) as bot:
            await load.each(_STUDENTS, partial(_win, discord, folder))
            await bot.logged("Connected")
            for _ in range(cpu.RUNS):
                quiet.append(await _latencies(discord, next(crowds), 0, made))
                busy.append(await _latencies(discord, next(crowds), _ASKING_AT_ONCE, made))
            sizes = sorted((megabytes(pid, peak=True) for pid in bot.children()), reverse=True)
    late = sum(latency >= DEADLINE for run in busy for latency in run)
    what = f"Guesses late during {made['review']} reviews and {made['stats']} charts"
    yield Row(what, f"{late} of {size * cpu.RUNS:,}", "0", late == 0 and len(made) == 2)
    usual, loaded = ([quantiles(run, n=100)[98] * 1000 for run in runs] for runs in (quiet, busy))
    yield Row(f"p99 at {PER_SECOND} guesses a second, usually", f"{listed(usual, 1)} ms")
    ratio = median(loaded) / median(usual)
    measured = f"{listed(loaded, 1)} ms: × {ratio:.2f}"
    yield Row("The same during reviews and charts", measured, "≤ × 2", ratio <= 2)
    yield Row("Peak memory of the worker and its resource tracker", f"{listed(sizes, 0)} MB")


async def _win(discord: Discord, folder: Path, player_id: int) -> None:
    await discord.ask(player_id, "wordle start" if player_id % 2 else "cinco start")
    [(secret,)] = query(folder, "SELECT secret FROM games WHERE player_id = ?", player_id)
    for word in [*load.misses(player_id, 3), secret]:
        await discord.ask(player_id, "guess", word=word)


async def _latencies(
    discord: Discord, crowd: range, students: int, made: Counter[str]
) -> list[float]:
    """At a steady pace: flat out, a guess's wait would be only the queue of other guesses."""
    await load.start_games(discord, crowd)
    guesses: list[Exchange] = []

    async def study() -> None:
        while len(guesses) < len(crowd):
            student = random.choice(_STUDENTS)
            for command, proof in (("review", "Review"), ("stats", "attachment://")):
                answer = await discord.ask(student, command)
                if proof in str(answer.messages[-1]):
                    made[command] += 1

    words = [load.misses(player_id)[0] for player_id in crowd]
    loop = asyncio.get_running_loop()
    async with asyncio.TaskGroup() as group:
        for _ in range(students):
            group.create_task(study())
        began = loop.time()
        for player_id, word in zip(crowd, words, strict=True):
            await asyncio.sleep(began + len(guesses) / PER_SECOND - loop.time())
            guesses.append(await discord.send(player_id, "guess", word=word))
    return [(await guess.answer()).latency for guess in guesses]
