"""What every command, button and form passes first."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.errors import Refusal
from bot.ui.kit import Interaction, reply

BURST = 150
PER_SECOND = 3
FILE_BURST = 5  # and then one a minute
_AT_ONCE = 3  # for each player, so that a slow review doesn't hold up their own guess
_REMEMBERED = 5_000
_CLOSING_SECONDS = 5

_Task = asyncio.Task[object]


class TokenBucket:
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
        _, idle_since = next(iter(self._buckets.values()))
        full_again = (now - idle_since) * self._per_second >= self._burst
        if full_again or len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return allowed


class Limiter:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._interaction_limit = TokenBucket(BURST, PER_SECOND)
        self._file_limit = TokenBucket(FILE_BURST, 1 / 60)
        self._file_slots = asyncio.Semaphore(2)
        self._lines: dict[int, list[_Task]] = {}  # each player's; the first few are being answered
        self._waiting: dict[_Task, asyncio.Event] = {}

    async def admit(self, interaction: Interaction) -> bool:
        """False for a repeat: Discord may deliver an event twice, as when a connection resumes."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        if not self._interaction_limit.take(
            interaction.user.id, interaction.created_at.timestamp()
        ):
            raise Refusal("Slow down a little: that's too many commands at once. Nothing was lost.")
        reply.start_deferral_timer(interaction)
        task = asyncio.current_task()
        if task and (turn := self._join(interaction.user.id, task)):
            await turn.wait()
        return True

    @asynccontextmanager
    async def file_slot(self, interaction: Interaction) -> AsyncIterator[None]:
        """For a request that takes far more work than a guess. They go two at a time."""
        if not self._file_limit.take(interaction.user.id, interaction.created_at.timestamp()):
            raise Refusal("Files take a lot of work, so there is a limit. Try again in a minute.")
        async with self._file_slots:
            yield

    def _join(self, player_id: int, task: _Task) -> asyncio.Event | None:
        """What to wait for, if anything. A burst queues behind its sender and nobody else."""
        line = self._lines.setdefault(player_id, [])
        line.append(task)
        task.add_done_callback(partial(self._leave, player_id))
        return self._waiting.setdefault(task, asyncio.Event()) if len(line) > _AT_ONCE else None

    def _leave(self, player_id: int, task: _Task) -> None:
        line = self._lines[player_id]
        line.remove(task)
        self._waiting.pop(task, None)
        if not line:
            del self._lines[player_id]
        elif len(line) >= _AT_ONCE and (turn := self._waiting.pop(line[_AT_ONCE - 1], None)):
            turn.set()

    async def close(self) -> None:
        """Let those who are already in have their answers."""
        if answering := [task for line in self._lines.values() for task in line]:
            await asyncio.wait(answering, timeout=_CLOSING_SECONDS)
