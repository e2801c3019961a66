"""Tests that the worker recovers when its process dies, and bounds its queue."""

import multiprocessing
import os
import signal
from contextlib import ExitStack

import pytest

from bot.worker import QUEUE_LIMIT, Busy
from tests.standin.process import until


def has_ended(pid):
    return pid not in [child.pid for child in multiprocessing.active_children()]


async def test_it_recovers_when_the_process_dies(worker):
    first = await worker.run(1, os.getpid)
    os.kill(first, signal.SIGTERM)
    await until(lambda: has_ended(first))
    assert len({os.getpid(), first, await worker.run(1, os.getpid)}) == 3


async def test_the_queue_is_bounded(worker):
    with ExitStack() as queue:
        for player in range(1, QUEUE_LIMIT):
            queue.enter_context(worker.reserve(player))
        assert await worker.run(0, abs, -1) == 1
        with worker.reserve(QUEUE_LIMIT), pytest.raises(Busy):
            await worker.run(0, abs, -1)


async def test_one_player_cannot_fill_the_queue(worker):
    with worker.reserve(1), worker.reserve(1):
        with pytest.raises(Busy):
            await worker.run(1, abs, -1)
        assert await worker.run(2, abs, -1) == 1


async def test_the_process_leaves_when_idle_and_another_comes_when_needed(worker, monkeypatch):
    monkeypatch.setattr("bot.worker.IDLE_SECONDS", 0)
    first = await worker.run(1, os.getpid)
    await until(lambda: has_ended(first))
    monkeypatch.undo()
    assert await worker.run(1, os.getpid) != first
