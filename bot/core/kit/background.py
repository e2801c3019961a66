"""The loop that the scheduler and the outbox both run on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.errors import StorageUnavailable

log = logging.getLogger(__name__)

# No sleep is longer, because another process may add work and the clock may be corrected.
MAX_SLEEP = 15.0


class BackgroundLoop:
    """A loop that calls `step` for ever, sleeping as long as it returns or until it is woken."""

    def __init__(self, step: Callable[[], Awaitable[float]]) -> None:
        self._step = step
        self._woken = asyncio.Event()
        self._closed = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._task is None and not self._closed:
            self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            seconds = MAX_SLEEP
            try:
                seconds = await self._step()
            except StorageUnavailable as error:
                log.error("The database failed during scheduled work: %s", error)
            except Exception:
                log.exception("Scheduled work failed")
            if seconds > 0:
                await self.sleep(min(seconds, MAX_SLEEP))
