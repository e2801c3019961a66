"""This module tests that the worker recovers when its process dies, and bounds its queue."""

import asyncio
import multiprocessing
import os
import signal

from benchmarks.standin.process import until
from bot.worker import QUEUE_LIMIT, Busy


async def test_it_recovers_when_the_process_dies(worker):
    first = await worker.run(1, os.getpid)
    os.kill(first, signal.SIGTERM)
    await asyncio.sleep(0.2)
    assert len({os.getpid(), first, await worker.run(1, os.getpid)}) == 3


async def test_the_queue_is_bounded(worker):
    jobs = [worker.run(player, abs, -1) for player in range(QUEUE_LIMIT + 1)]
    *done, refused = await asyncio.gather(*jobs, return_exceptions=True)
    assert done == [1] * QUEUE_LIMIT
    assert isinstance(refused, Busy)


async def test_one_player_cannot_fill_the_queue(worker):
    jobs = [worker.run(player, abs, -1) for player in [1] * QUEUE_LIMIT + [2]]
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert (results.count(1), results[-1]) == (3, 1)


async def test_the_process_leaves_when_idle_and_another_comes_when_needed(worker, monkeypatch):
    monkeypatch.setattr("bot.worker.IDLE_SECONDS", 0)
    first = await worker.run(1, os.getpid)
    await until(lambda: first not in [child.pid for child in multiprocessing.active_children()])
    monkeypatch.undo()
    assert await worker.run(1, os.getpid) != first
