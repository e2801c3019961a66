"""Whether guesses wait while the worker makes reviews and charts."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from statistics import quantiles

from benchmarks import workload
from benchmarks.table import Row, comma_separated
from bot.engine import GAMES
from tests.standin import load
from tests.standin.exchange import Exchange
from tests.standin.process import megabytes
from tests.standin.server import Discord, stand_in

PER_SECOND = 200
ROUNDS = 10  # quiet and busy rounds alternate, so that a slow spell of the machine affects both

_REVIEW_PLAYERS = load.players(200)
_ASKING_AT_ONCE = 4

_Load = Callable[[Discord, range], Awaitable[list[Exchange]]]


async def rows() -> AsyncIterator[Row]:
    batches = (load.players(workload.PLAYERS, n * workload.PLAYERS) for n in itertools.count(1))
    loads = {
        f"{workload.AT_A_TIME} at a time": workload.make_guesses,
        f"{PER_SECOND} a second": _guess_at_fixed_rate,
    }
    with workload.temp_folder() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            await workload.for_each_player(
                _REVIEW_PLAYERS,
                lambda player: workload.win(discord, folder, player, GAMES[player % 2]),
            )
            await discord.ask(_REVIEW_PLAYERS[0], "review")  # starts the worker
            for name, guess in loads.items():
                quiet, busy = [], []
                completed: Counter[str] = Counter()
                for _ in range(ROUNDS):
                    quiet += await _latencies(discord, next(batches), guess, 0, completed)
                    busy += await _latencies(
                        discord, next(batches), guess, _ASKING_AT_ONCE, completed
                    )
                for row in _compare(name, quiet, busy, completed):
                    yield row
            sizes = sorted((megabytes(pid, peak=True) for pid in bot.children()), reverse=True)
    yield Row(
        "Peak memory of the worker and its resource tracker", f"{comma_separated(sizes, 0)} MB"
    )


def _compare(
    name: str, quiet: list[float], busy: list[float], completed: Counter[str]
) -> list[Row]:
    """Return rows that compare guesses' latencies without and with the worker busy."""
    late = len([latency for latency in busy if latency >= workload.DEADLINE])
    usual, loaded = (quantiles(latencies, n=100)[98] * 1000 for latencies in (quiet, busy))
    what = f"{name}: late during {completed['review']} reviews and {completed['stats']} charts"
    measured = f"{loaded:.1f} ms, usually {usual:.1f}: × {loaded / usual:.2f}"
    return [
        Row(what, f"{late} of {len(busy):,}", "0", late == 0 and len(completed) == 2),
        Row(f"{name}: p99 meanwhile", measured, "≤ × 2", loaded <= 2 * usual),
    ]


async def _latencies(
    discord: Discord, player_ids: range, guess: _Load, reviewers: int, completed: Counter[str]
) -> list[float]:
    """Return the latencies of the players' guesses while `reviewers` others keep the worker busy.

    The reviews and charts that arrive meanwhile are counted in `completed`.
    """
    await workload.start_games(discord, player_ids)
    finished = asyncio.Event()

    async def ask_for_reviews() -> None:
        while not finished.is_set():
            player_id = random.choice(_REVIEW_PLAYERS)
            for command, expected_text in (("review", "Review"), ("stats", "attachment://")):
                answer = await discord.ask(player_id, command)
                if expected_text in str(answer.messages[-1]) and not finished.is_set():
                    completed[command] += 1

    async with asyncio.TaskGroup() as group:
        for _ in range(reviewers):
            group.create_task(ask_for_reviews())
        with workload.no_full_gc():
            guesses = await guess(discord, player_ids)
        finished.set()
    return [exchange.latency for exchange in guesses]


async def _guess_at_fixed_rate(discord: Discord, player_ids: range) -> list[Exchange]:
    """Send guesses at an even rate, and return their exchanges.

    This is the stricter load: with no queue of other guesses, any delay shows.
    """
    plan = [(player_id, word) for word in load.misses(0, 2) for player_id in player_ids]
    loop, sent = asyncio.get_running_loop(), []
    began = loop.time()
    for count, (player_id, word) in enumerate(plan):
        await asyncio.sleep(began + count / PER_SECOND - loop.time())
        sent.append(await discord.send(player_id, "guess", word=word))
    return [await exchange.answer() for exchange in sent]
