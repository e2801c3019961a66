"""CPU work, in a second process: beside a busy thread, every query would wait for the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from bot.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

QUEUE_LIMIT = 16
_PER_PLAYER = 2


class Busy(Refusal):
    pass


class Worker:
    """One process, started on first use and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[int] = []

    async def run(self, player_id: int, job: Callable[[*Args], T], *args: *Args) -> T:
        if len(self._waiting) >= QUEUE_LIMIT or self._waiting.count(player_id) >= _PER_PLAYER:
            raise Busy("I have a lot to think about just now. Try again in a few seconds.")
        self._waiting.append(player_id)
        try:
            return await self._submit(job, *args)
        except BrokenExecutor:
            log.warning("The worker process died; starting another")
            return await self._submit(job, *args)
        finally:
            self._waiting.remove(player_id)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def _submit(self, job: Callable[[*Args], T], *args: *Args) -> T:
        # Spawned, because forking a process that has threads can deadlock.
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _start_up
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


def _start_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too; the bot closes us
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(AttributeError, OSError):  # guesses come first, as far as the system allows
        os.nice(10)
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
