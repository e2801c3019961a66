"""Whether guesses wait while the worker makes reviews and charts."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import quantiles

from benchmarks import load
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.process import megabytes, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row, listed

PER_SECOND = 200
ROUNDS = 10  # quiet and busy by turns, so that a slow spell of the machine falls on both

_STUDENTS = load.players(200)
_ASKING_AT_ONCE = 4

_Load = Callable[[Discord, range], Awaitable[list[Exchange]]]


async def rows() -> AsyncIterator[Row]:
    crowds = (load.players(load.PLAYERS, n * load.PLAYERS) for n in itertools.count(1))
    loads = {f"{load.AT_A_TIME} at a time": load.make_guesses, f"{PER_SECOND} a second": _paced}
    with load.scratch() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            await load.each(_STUDENTS, partial(_win, discord, folder))
            await discord.ask(_STUDENTS[0], "review")  # starts the worker
            for name, guess in loads.items():
                quiet, busy = [], []
                made: Counter[str] = Counter()
                for _ in range(ROUNDS):
                    quiet += await _latencies(discord, next(crowds), guess, 0, made)
                    busy += await _latencies(discord, next(crowds), guess, _ASKING_AT_ONCE, made)
                for row in _compare(name, quiet, busy, made):
                    yield row
            sizes = sorted((megabytes(pid, peak=True) for pid in bot.children()), reverse=True)
    yield Row("Peak memory of the worker and its resource tracker", f"{listed(sizes, 0)} MB")


def _compare(name: str, quiet: list[float], busy: list[float], made: Counter[str]) -> list[Row]:
    late = sum(latency >= load.DEADLINE for latency in busy)
    usual, loaded = (quantiles(latencies, n=100)[98] * 1000 for latencies in (quiet, busy))
    what = f"{name}: late during {made['review']} reviews and {made['stats']} charts"
    measured = f"{loaded:.1f} ms, usually {usual:.1f}: × {loaded / usual:.2f}"
    return [
        Row(what, f"{late} of {len(busy):,}", "0", late == 0 and len(made) == 2),
        Row(f"{name}: p99 meanwhile", measured, "≤ × 2", loaded <= 2 * usual),
    ]


async def _win(discord: Discord, folder: Path, player_id: int) -> None:
    await discord.ask(player_id, "wordle start" if player_id % 2 else "cinco start")
    [(secret,)] = query(folder, "SELECT secret FROM games WHERE player_id = ?", player_id)
    for word in [*load.misses(player_id, 3), secret]:
        await discord.ask(player_id, "guess", word=word)


async def _latencies(
    discord: Discord, crowd: range, guess: _Load, students: int, made: Counter[str]
) -> list[float]:
    await load.start_games(discord, crowd)
    over = asyncio.Event()

    async def study() -> None:
        while not over.is_set():
            student = random.choice(_STUDENTS)
            for command, proof in (("review", "Review"), ("stats", "attachment://")):
                answer = await discord.ask(student, command)
                if proof in str(answer.messages[-1]) and not over.is_set():
                    made[command] += 1

    async with asyncio.TaskGroup() as group:
        for _ in range(students):
            group.create_task(study())
        with load.no_pauses():
            guesses = await guess(discord, crowd)
        over.set()
    return [exchange.latency for exchange in guesses]


async def _paced(discord: Discord, crowd: range) -> list[Exchange]:
    """The stricter load: with no queue of other guesses, any delay shows."""
    plan = [(player_id, word) for word in load.misses(0, 2) for player_id in crowd]
    loop, sent = asyncio.get_running_loop(), []
    began = loop.time()
    for count, (player_id, word) in enumerate(plan):
        await asyncio.sleep(began + count / PER_SECOND - loop.time())
        sent.append(await discord.send(player_id, "guess", word=word))
    return [await exchange.answer() for exchange in sent]
