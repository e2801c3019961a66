"""A second process for CPU work, since a busy thread would hold the GIL."""

import asyncio
import heapq
import itertools
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from bot.errors import Refusal
from bot.sheets.capped import SPAWN, start_up

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

QUEUE_LIMIT = 24
_URGENT_LIMIT = 32  # about as many hints as can be worked out in a second
_PER_PLAYER = 2
IDLE_SECONDS = 300.0  # The process then leaves, to give its memory back.


class Busy(Refusal):
    """The worker's queue is full."""


class Worker:
    """One process that runs one task at a time. It starts whenever it is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._players: list[int] = []
        self._waiting: list[tuple[bool, int, asyncio.Event]] = []  # a heap
        self._sequence = itertools.count()
        self._working = False
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, player_id: int, task: Callable[[*Args], T], *args: *Args) -> T:
        """Run a task for a player, or raise Busy if too many are waiting."""
        with self.reserve(player_id):
            return await self.submit(task, *args)

    async def run_urgently(self, player_id: int, task: Callable[[*Args], T], *args: *Args) -> T:
        """Run a task ahead of the others, for a player who is in the middle of a game."""
        with self.reserve(player_id, limit=_URGENT_LIMIT):
            return await self.submit(task, *args, urgent=True)

    @contextmanager
    def reserve(self, player_id: int, limit: int = QUEUE_LIMIT) -> Iterator[None]:
        """Hold one place in the queue for a player, for any number of tasks in a row."""
        if len(self._players) >= limit or self._players.count(player_id) >= _PER_PLAYER:
            raise Busy("I have a lot to think about just now. Try again in a few seconds.")
        self._players.append(player_id)
        try:
            yield
        finally:
            self._players.remove(player_id)

    async def submit(self, task: Callable[[*Args], T], *args: *Args, urgent: bool = False) -> T:
        """Wait for the process and run a task in it, starting it again if it has died."""
        waiter = (not urgent, next(self._sequence), turn := asyncio.Event())
        heapq.heappush(self._waiting, waiter)
        try:
            self._start_next()
            await turn.wait()
            return await self._run_in_process(task, *args)
        except BrokenExecutor:
            log.warning("The worker process died; starting another")
            return await self._run_in_process(task, *args)
        finally:
            if turn.is_set():
                self._working = False
            else:  # cancelled while waiting
                self._waiting = sorted(other for other in self._waiting if other is not waiter)
            self._start_next()
            self._restart_idle_timer()

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._leave_if_idle)

    def _leave_if_idle(self) -> None:
        if not self._working:
            self.close(wait=False)

    def _start_next(self) -> None:
        if self._waiting and not self._working:
            self._working = True
            heapq.heappop(self._waiting)[-1].set()

    def close(self, *, wait: bool = True) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=True)
            self._pool = None

    async def _run_in_process(self, task: Callable[[*Args], T], *args: *Args) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, SPAWN, start_up)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, task, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
