"""What every command, button and form passes first."""

import asyncio
from collections import OrderedDict

from bot.engine import Refusal
from bot.ui import Interaction, reply

BURST = 150
PER_SECOND = 3
_REMEMBERED = 5_000
_CLOSING_SECONDS = 5


class Gate:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._paid_until: OrderedDict[int, float] = OrderedDict()
        self._answering: set[asyncio.Task[object]] = set()

    async def admit(self, interaction: Interaction) -> bool:
        # Discord may deliver an event twice, as when a dropped connection resumes.
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        if not self._within_limit(interaction.user.id, interaction.created_at.timestamp()):
            message = "Slow down a little: that's too many commands at once. Nothing was lost."
            await reply.fail(interaction, Refusal(message))
            return False
        reply.start_clock(interaction)
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        return True

    async def close(self) -> None:
        """Let those who are already in have their answers."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=_CLOSING_SECONDS)

    def _within_limit(self, player_id: int, now: float) -> bool:
        """Each command costs a slice of time, and a player may owe `BURST` slices at most."""
        paid_until = max(now, self._paid_until.pop(player_id, now))
        allowed = (paid_until - now) * PER_SECOND < BURST
        self._paid_until[player_id] = paid_until + allowed / PER_SECOND
        if len(self._paid_until) > _REMEMBERED:
            self._paid_until.popitem(last=False)
        return allowed
