"""Sending the outbox: every message that is not a reply to an interaction.

Entries are stored in the database, and go out in order of priority at a pace that Discord allows.
Each queue, which is usually a channel, sends one entry and then pauses, so any number of changes in
between become one request. Corrections to old messages go last, one at a time in each server.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.core.codes import Priority
from bot.core.kit.background import MAX_SLEEP, BackgroundLoop
from bot.core.kit.clock import Clock
from bot.core.service import outbox
from bot.core.service.outbox import OutboxEntry
from bot.core.storage.database import Database
from bot.errors import StorageUnavailable

log = logging.getLogger(__name__)

PER_SECOND = 35  # Discord allows 50.
NEW_DM_INTERVAL = 1.0  # seconds; Discord doesn't say how fast is too fast

_BURST = 5
_CONNECTIONS = 10  # These, the burst and a second's requests can all arrive within one second.
_TIMEOUT = 30  # seconds
_CORRECTION_PAUSES = 1.5  # leaves a live post its part of a channel's five edits in five seconds
_LONGEST_DM_WAIT = 5  # seconds
_DEFAULT_HOLD = 60  # seconds, for a 429 that names no time
_EDITED_TOO_OFTEN, _OPENING_DMS_TOO_FAST = 30046, 40003
_TEMPORARY_CODES = (_EDITED_TOO_OFTEN, _OPENING_DMS_TOO_FAST)
_TEMPORARY_ERRORS = (aiohttp.ClientError, OSError)


class Outbox:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        deliver: Callable[[OutboxEntry], Awaitable[None]],
        pause_after: Callable[[str], float],
    ) -> None:
        self._db, self._clock, self._deliver, self._pause_after = db, clock, deliver, pause_after
        self._queues: dict[str, asyncio.Task[None]] = {}
        self._correcting: dict[int, asyncio.Task[None]] = {}  # by place
        self._last_corrected = 0
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._next_start = self._next_new_dm = 0.0
        self._held_until = 0.0  # After a 429, nothing is sent before this time on the bot's clock.
        self.loop = BackgroundLoop(self._start_next)

    async def pace(self) -> None:
        """Wait until another request may go."""
        while (held := self._held_for()) > 0:  # noqa: ASYNC110 (it may be made longer)
            await asyncio.sleep(held)
        now, interval = time.monotonic(), 1 / PER_SECOND
        # After a quiet spell, up to `_BURST` requests may go without waiting.
        self._next_start = max(self._next_start, now - _BURST * interval) + interval
        if self._next_start > now:
            await asyncio.sleep(self._next_start - now)

    async def pace_new_dm(self) -> None:
        """Wait until another DM channel may be opened. If many are waiting, put the entry off."""
        now = time.monotonic()
        wait = max(0, self._next_new_dm - now)
        if wait > _LONGEST_DM_WAIT:
            raise discord.RateLimited(wait)
        self._next_new_dm = now + wait + NEW_DM_INTERVAL
        if wait:
            await asyncio.sleep(wait)
            await self.pace()

    async def run_now(self, entry: OutboxEntry) -> int | None:
        """Send an entry at once, for someone who is waiting. Return the error code if it fails."""
        if self._held_for() > 0:
            return outbox.UNREACHABLE
        await self.pace()
        # A separate task stops `set_locale` from changing the caller's locale.
        return await asyncio.create_task(self._send(entry))

    def close(self) -> None:
        for task in (*self._queues.values(), *self._correcting.values()):
            task.cancel()

    def _held_for(self) -> float:
        return self._held_until - self._clock.timestamp()

    async def _start_next(self) -> float:
        """Start sending the entry that is due next. Return how many seconds the loop may sleep."""
        async with self._connections:  # Wait for a free connection before picking an entry.
            busy = [*self._queues], [*self._correcting], self._last_corrected
            entry = await self._db.read(outbox.next_entry, self._clock.now(), *busy)
        if (held := self._held_for()) > 0:
            return held
        if entry:
            await self.pace()
            self._queues[entry.queue] = asyncio.create_task(self._send_and_pause(entry))
            if entry.priority == Priority.CORRECTION:
                self._last_corrected = entry.place_id
                self._correcting[entry.place_id] = asyncio.create_task(
                    self._pause_corrections(entry)
                )
        return 0 if entry else MAX_SLEEP

    async def _pause_corrections(self, entry: OutboxEntry) -> None:
        if sending := self._queues.get(entry.queue):
            await asyncio.wait([sending])
        await asyncio.sleep(self._pause_after(entry.kind) * _CORRECTION_PAUSES)
        del self._correcting[entry.place_id]
        self.loop.wake()

    async def _send_and_pause(self, entry: OutboxEntry) -> None:
        sending = None
        try:
            # After `_TIMEOUT`, free the connection but let a rate-limited send carry on.
            # Cancelling it could leave discord.py's global lock held for ever.
            async with self._connections:
                sending = asyncio.create_task(self._send(entry))
                await asyncio.wait([sending], timeout=_TIMEOUT)
            await sending
            if entry.priority != Priority.CORRECTION:  # which holds up no live post
                await asyncio.sleep(self._pause_after(entry.kind))
        except StorageUnavailable as error:  # the entry stays, and the loop comes back to it
            log.error("The database failed during scheduled work: %s", error)
        else:
            self.loop.wake()
        finally:
            if sending:
                sending.cancel()
            del self._queues[entry.queue]

    async def _send(self, entry: OutboxEntry) -> int | None:
        """Run an entry's handler and record the result. Return the error code if it fails."""
        db, clock = self._db, self._clock
        log.debug("Sending a %s for %d", entry.kind, entry.place_id)
        try:
            await self._deliver(entry)
        except discord.HTTPException as error:
            if error.status == 429 and error.code != _EDITED_TOO_OFTEN:
                # More requests would lengthen a ban. The entry keeps its turn and all its tries.
                seconds = _retry_after(error)
                log.warning("Discord asked for a pause, so nothing is posted for %d s", seconds)
                self._held_until = max(self._held_until, clock.timestamp() + seconds)
                return outbox.UNREACHABLE
            if error.status < 500 and error.code not in _TEMPORARY_CODES:
                code = error.code or error.status
                log.warning(
                    "Discord refused a %s for %d: error %d", entry.kind, entry.place_id, code
                )
                await db.write(outbox.record_rejection, entry, code, clock.now())
                return code
            log.warning("Couldn't send a %s yet: HTTP %d", entry.kind, error.status)
        except discord.RateLimited as limit:  # on one route, so other entries may go
            log.warning("Couldn't send a %s yet: it must wait %d s", entry.kind, limit.retry_after)
            await db.write(outbox.delay, entry, clock.now() + math.ceil(limit.retry_after))
            return outbox.UNREACHABLE
        except _TEMPORARY_ERRORS as error:
            log.warning("Couldn't send a %s yet: %s", entry.kind, type(error).__name__)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("Failed to send a %s", entry.kind)
        else:
            await db.write(outbox.record_success, entry, clock.now())
            return None
        await db.write(outbox.back_off, entry, clock.now())
        return outbox.UNREACHABLE


def _retry_after(error: discord.HTTPException) -> int:
    """Return how many seconds a 429 asks us to wait, which is at least one."""
    try:
        return max(1, math.ceil(float(error.response.headers.get("Retry-After", ""))))
    except (ValueError, OverflowError):
        return _DEFAULT_HOLD
