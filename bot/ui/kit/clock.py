"""Discord's time, for work that no interaction asked for. The host's may be wrong."""

import logging
import time
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import discord

log = logging.getLogger(__name__)

TOLERANCE = 60
_RESET_EVERY = 30


class Clock:
    """Set by the Date header of Discord's responses, from the login onwards."""

    def __init__(self, *, warn: bool = True) -> None:
        self._warn = warn
        self.host_is_ahead_by = 0.0
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._read_date)
        self._told: float | None = None
        self._told_at = 0.0  # by the monotonic clock, which no change to the host's time moves

    def now(self) -> int:
        if self._told is None:
            return int(discord.utils.utcnow().timestamp())
        return int(self._told + time.monotonic() - self._told_at)

    def fault(self) -> str | None:
        if abs(self.host_is_ahead_by) <= TOLERANCE:
            return None
        side = "ahead of" if self.host_is_ahead_by > 0 else "behind"
        return (
            f"This machine's clock is {abs(self.host_is_ahead_by) / 60:,.0f} min {side} Discord's. "
            "Cinco goes by Discord's, but turn on time synchronisation."
        )

    async def _read_date(self, _session: Any, _context: Any, ended: Any) -> None:
        if self._told is not None and time.monotonic() - self._told_at < _RESET_EVERY:
            return
        if date := ended.response.headers.get("Date"):
            warned = self.fault()
            self._told, self._told_at = parsedate_to_datetime(date).timestamp(), time.monotonic()
            self.host_is_ahead_by = time.time() - self._told
            if self._warn and not warned and (fault := self.fault()):
                log.warning(fault)
