"""Work that starts when there is some to do, and leaves no task waiting when there is none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.errors import StorageUnavailable

log = logging.getLogger(__name__)


class BackgroundLoop:
    """Calls `step` until it returns False, and again whenever it is woken."""

    def __init__(self, step: Callable[[], Awaitable[bool]]) -> None:
        self._step = step
        self._woken = self._closed = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._woken = True
        if not self._closed and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        try:
            while self._woken:
                self._woken = False
                while await self._step():
                    pass
        except StorageUnavailable as error:
            log.error("The database failed during scheduled work: %s", error)
        except Exception:
            log.exception("Scheduled work failed")
