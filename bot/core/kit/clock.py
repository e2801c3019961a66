"""Keeping Discord's time for scheduled work, since the host's may be wrong."""

import asyncio
import logging
import time
from email.utils import parsedate_to_datetime

import aiohttp
import discord

from bot.errors import HostError
from bot.internals.discord import api_url

log = logging.getLogger(__name__)

TOLERANCE = 60
RESET_SECONDS = 300.0

# Discord may block a request whose agent isn't in this form.
_HEADERS = {
    "User-Agent": f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
}
_TIMEOUT = aiohttp.ClientTimeout(total=30)


class TimeNotTold(HostError):
    """An answer had no date, so it came from something in Discord's way."""


class Clock:
    """A clock that follows the host's until it is set, and from then on ignores changes to it."""

    def __init__(self) -> None:
        self._host_is_ahead_by = 0.0
        self._monotonic_offset: float | None = None

    def now(self) -> int:
        return int(self.timestamp())

    def timestamp(self) -> float:
        if self._monotonic_offset is None:
            return discord.utils.utcnow().timestamp()
        return time.monotonic() + self._monotonic_offset

    def fault(self) -> str | None:
        """Return a warning if the host's clock is far from Discord's."""
        ahead = self._host_is_ahead_by
        if abs(ahead) <= TOLERANCE:
            return None
        side = "ahead of" if ahead > 0 else "behind"
        return (
            f"This machine's clock is {abs(ahead) / 60:,.0f} min {side} Discord's. "
            "Cinco goes by Discord's, but turn on time synchronisation."
        )

    async def set(self) -> None:
        """Set the clock by a request of its own, since watching every reply would slow them."""
        url = api_url("/gateway")
        async with aiohttp.request("GET", url, headers=_HEADERS, timeout=_TIMEOUT) as reply:
            if reply.status == 429:
                raise discord.HTTPException(reply, None)
            try:
                told = parsedate_to_datetime(reply.headers.get("Date", "")).timestamp()
            except ValueError as error:
                raise TimeNotTold(f"Discord didn't tell the time (HTTP {reply.status}).") from error
        self._host_is_ahead_by = time.time() - told
        # The header has only whole seconds, so a host's clock that agrees with it is more exact.
        exact = time.time() if 0 <= self._host_is_ahead_by < 2 else told
        self._monotonic_offset = exact - time.monotonic()

    async def keep_set(self) -> None:
        """Set the clock regularly, and warn once each time that the host's goes wrong."""
        warned = False
        while True:
            fault = self.fault()
            if fault and not warned:
                log.warning(fault)
            warned = bool(fault)
            await asyncio.sleep(RESET_SECONDS)
            try:
                await self.set()
            except (TimeNotTold, discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.warning("Couldn't ask Discord the time: %r", error)
