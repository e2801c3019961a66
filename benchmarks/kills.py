"""Faults left by a thousand kills during a random walk."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

from benchmarks import workload
from benchmarks.table import Row
from bot.core.kit import actions
from tests.standin.kills import FAULTS, survive

KILLS = 1_000

_SEEDS = (1, 2)  # Each has a walk and a process of its own, since a restart is mostly CPU.


def _walk_alone(kills: int, seed: int) -> Counter[str]:
    with workload.temp_folder() as folder:
        return asyncio.run(survive(folder, kills, seed))


async def rows(kills: int = KILLS) -> AsyncIterator[Row]:
    each = -(-kills // len(_SEEDS))
    with ProcessPoolExecutor(len(_SEEDS), get_context("spawn")) as pool:
        walks = [asyncio.wrap_future(pool.submit(_walk_alone, each, seed)) for seed in _SEEDS]
        counts = sum(await asyncio.gather(*walks), Counter[str]())
    import_module("bot.client")  # which registers the actions
    used = [times for name in actions.ACTIONS if (times := counts[f"action {name}"])]
    yield Row(f"{each * len(_SEEDS):,} SIGKILLs", f"over {counts['days']} simulated days")
    yield Row("Presses", f"{sum(used):,}, of {len(used)} of the {len(actions.ACTIONS)} actions")
    yield Row("Guesses", f"{counts['answered']:,} answered, {counts['cut off']:,} cut off")
    yield Row("Typed guesses that a board showed", f"{counts['typed']:,}")
    yield Row("Public texts searched for live words", f"{counts['public texts']:,}")
    for name in ("rows recounted", "posts", "restores", "deletions"):
        yield Row(name.capitalize(), f"{counts[name]:,}")
    for fault in FAULTS:
        yield Row(fault.capitalize(), str(counts[fault]), "0", not counts[fault])
    yield Row("… on posts that a restore lost track of", str(counts["names on lost posts"]))
