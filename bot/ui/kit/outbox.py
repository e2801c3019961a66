"""The one way out for what the bot sends unasked: durable, in order of priority, and paced.

The database holds the errands. Each lane, which is usually a channel, runs one at a time and then
rests, so any number of changes in between become one request.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import aiohttp
import discord

from bot.errors import StorageUnavailable
from bot.messages import speak
from bot.services import errands
from bot.services.errands import Errand
from bot.ui.kit import speech
from bot.ui.kit.background import Drain

if TYPE_CHECKING:
    from bot.client import CincoBot

log = logging.getLogger(__name__)

PER_SECOND = 35  # of the 50 that Discord allows

_BURST = 5
_CONNECTIONS = 16
_PATIENCE = 30  # seconds
_EDITED_TOO_OFTEN = 30046
_PASSING = (discord.RateLimited, aiohttp.ClientError, OSError)


class Courier(NamedTuple):
    deliver: Callable[["CincoBot", Errand], Awaitable[None]]  # with one request at most
    rests: int = 1  # how many pauses its lane takes afterwards


class Outbox:
    def __init__(self, bot: "CincoBot", couriers: Mapping[str, Courier], pause: float) -> None:
        self._bot, self._couriers, self._pause = bot, couriers, pause
        self._lanes: dict[str, asyncio.Task[None]] = {}
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._next_start = 0.0
        self._drain = Drain(self._start_next)
        self.wake = self._drain.wake

    async def pace(self) -> None:
        """Wait until another request may go."""
        now = time.monotonic()
        self._next_start = max(self._next_start, now - _BURST / PER_SECOND) + 1 / PER_SECOND
        if self._next_start > now:
            await asyncio.sleep(self._next_start - now)

    async def run_now(self, errand: Errand) -> int | None:
        """For someone who is waiting. Returns Discord's error code, if it failed."""
        await self.pace()
        return await asyncio.create_task(self._attempt(errand))  # which keeps its language apart

    def close(self) -> None:
        self._drain.close()
        for task in self._lanes.values():
            task.cancel()

    async def _start_next(self) -> bool:
        async with self._connections:  # wait for one first, so that the choice is a fresh one
            errand = await self._bot.db.read(
                errands.next_due, self._bot.clock.now(), [*self._lanes]
            )
        if errand:
            await self.pace()
            self._lanes[errand.lane] = asyncio.create_task(self._run_lane(errand))
        return errand is not None

    async def _run_lane(self, errand: Errand) -> None:
        attempt = None
        try:
            # One that discord.py has put to sleep for a rate limit gives up its connection. It
            # isn't cancelled, which could leave the library's global lock held for ever.
            async with self._connections:
                attempt = asyncio.create_task(self._attempt(errand))
                await asyncio.wait([attempt], timeout=_PATIENCE)
            await attempt
            await asyncio.sleep(self._pause * self._couriers[errand.kind].rests)
        except StorageUnavailable as error:  # it is still owed, and the next tick comes back to it
            log.error("The database failed during scheduled work: %s", error)
        else:
            self.wake()
        finally:
            if attempt:
                attempt.cancel()
            del self._lanes[errand.lane]

    async def _attempt(self, errand: Errand) -> int | None:
        db, clock = self._bot.db, self._bot.clock
        speak(speech.of_server(self._bot, errand.place_id))
        try:
            await self._couriers[errand.kind].deliver(self._bot, errand)
        except discord.HTTPException as error:
            if error.status < 500 and error.status != 429 and error.code != _EDITED_TOO_OFTEN:
                code = error.code or error.status
                log.warning(
                    "Discord refused a %s for %d: error %d", errand.kind, errand.place_id, code
                )
                await db.write(errands.refused, errand, code, clock.now())
                return code
            log.warning("Couldn't send a %s yet: HTTP %d", errand.kind, error.status)
        except _PASSING as error:
            log.warning("Couldn't send a %s yet: %s", errand.kind, type(error).__name__)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("Failed to send a %s", errand.kind)
        else:
            await db.write(errands.done, errand, clock.now())
            return None
        await db.write(errands.failed, errand, clock.now())
        return errands.UNREACHABLE
