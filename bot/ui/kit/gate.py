"""What every command, button and form passes first."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.errors import Refusal
from bot.ui.kit import Interaction, reply

BURST = 150
PER_SECOND = 3
COSTLY_BURST = 5  # and then one a minute
_AT_ONCE = 3  # for each player, so that a slow review doesn't hold up their own guess
_REMEMBERED = 5_000
_CLOSING_SECONDS = 5


class Allowance:
    """A token bucket for each player: `burst` uses at once, refilled at `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[int, tuple[float, float]] = OrderedDict()

    def take(self, player_id: int, now: float) -> bool:
        tokens, counted_at = self._buckets.pop(player_id, (self._burst, now))
        refill = max(0, now - counted_at) * self._per_second
        tokens = min(self._burst, tokens + refill)
        allowed = tokens >= 1
        self._buckets[player_id] = (tokens - 1 if allowed else tokens, max(now, counted_at))
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return allowed


class Gate:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._allowance = Allowance(BURST, PER_SECOND)
        self._costly = Allowance(COSTLY_BURST, 1 / 60)
        self._costly_turns = asyncio.Semaphore(2)
        self._turns: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._answering: set[asyncio.Task[object]] = set()

    async def admit(self, interaction: Interaction) -> bool:
        """False for a repeat: Discord may deliver an event twice, as when a connection resumes."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        if not self._allowance.take(interaction.user.id, interaction.created_at.timestamp()):
            raise Refusal("Slow down a little: that's too many commands at once. Nothing was lost.")
        reply.start_clock(interaction)
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
            await self._wait_turn(interaction.user.id, task)
        return True

    @asynccontextmanager
    async def costly(self, interaction: Interaction) -> AsyncIterator[None]:
        """For a request that takes far more work than a guess. They go two at a time."""
        if not self._costly.take(interaction.user.id, interaction.created_at.timestamp()):
            raise Refusal("Files take a lot of work, so there is a limit. Try again in a minute.")
        async with self._costly_turns:
            yield

    async def _wait_turn(self, player_id: int, task: asyncio.Task[object]) -> None:
        """A burst queues here, behind its sender's own commands and nobody else's."""
        turns = self._turns.setdefault(player_id, asyncio.Semaphore(_AT_ONCE))
        await turns.acquire()
        task.add_done_callback(lambda _: turns.release())

    async def close(self) -> None:
        """Let those who are already in have their answers."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=_CLOSING_SECONDS)
