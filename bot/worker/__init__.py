"""CPU work, in a second process: beside a busy thread, every query would wait for the GIL."""

import asyncio
import heapq
import itertools
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

from bot.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

QUEUE_LIMIT = 24
_URGENT_LIMIT = 32  # about as many hints as can be worked out in a second
_PER_PLAYER = 2


class Busy(Refusal):
    pass


class Worker:
    """One process, started on first use and again if it dies. It does one job at a time."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._players: list[int] = []
        self._line: list[tuple[bool, int, asyncio.Event]] = []  # a heap
        self._tickets = itertools.count()
        self._working = False

    async def run(self, player_id: int, job: Callable[[*Args], T], *args: *Args) -> T:
        with self.reserve(player_id):
            return await self.submit(job, *args)

    async def run_urgently(self, player_id: int, job: Callable[[*Args], T], *args: *Args) -> T:
        """Ahead of other jobs, for someone in the middle of a game."""
        with self.reserve(player_id, among=_URGENT_LIMIT):
            return await self.submit(job, *args, urgent=True)

    @contextmanager
    def reserve(self, player_id: int, among: int = QUEUE_LIMIT) -> Iterator[None]:
        """A place in the queue, for any number of jobs one after another."""
        if len(self._players) >= among or self._players.count(player_id) >= _PER_PLAYER:
            raise Busy("I have a lot to think about just now. Try again in a few seconds.")
        self._players.append(player_id)
        try:
            yield
        finally:
            self._players.remove(player_id)

    async def submit(self, job: Callable[[*Args], T], *args: *Args, urgent: bool = False) -> T:
        place = (not urgent, next(self._tickets), called := asyncio.Event())
        heapq.heappush(self._line, place)
        try:
            self._call_next()
            await called.wait()
            return await self._submit(job, *args)
        except BrokenExecutor:
            log.warning("The worker process died; starting another")
            return await self._submit(job, *args)
        finally:
            if called.is_set():
                self._working = False
            else:  # cancelled while waiting
                self._line = sorted(other for other in self._line if other is not place)
            self._call_next()

    def _call_next(self) -> None:
        if self._line and not self._working:
            self._working = True
            heapq.heappop(self._line)[-1].set()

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
    with suppress(AttributeError, OSError):
        os.nice(5)  # below guesses, but not so far that a busy host starves it
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
