"""Dropping repeated interactions, and limiting how much one player can ask for."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot.core.kit import deferral
from bot.core.kit.requests import name_of
from bot.core.seams import Seam
from bot.errors import Refusal

BURST = 150
PER_SECOND = 3
FILE_BURST = 5  # After the burst, a player gets one a minute.
# With more than one, a slow review doesn't hold up the same player's guess.
_MAX_CONCURRENT_PER_PLAYER = 3
_MAX_TRACKED_IDS = 5_000
_CLOSING_SECONDS = 5
_SECONDS_BETWEEN_REPORTS = 600  # of one user's flood

# The names of the commands and actions that even someone who is blocked may use.
OPEN_TO_BLOCKED: Seam[str] = Seam()

log = logging.getLogger(__name__)


class TokenBucket:
    """A limit of `burst` uses at once for each player, refilled at `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[int, tuple[float, float]] = OrderedDict()

    def take(self, player_id: int, now: float) -> bool:
        """Use one of a player's tokens. Return False if they have none."""
        tokens, counted_at = self._buckets.pop(player_id, (self._burst, now))
        refill = max(0, now - counted_at) * self._per_second
        tokens = min(self._burst, tokens + refill)
        allowed = tokens >= 1
        self._buckets[player_id] = (tokens - 1 if allowed else tokens, max(now, counted_at))
        _, idle_since = next(iter(self._buckets.values()))
        full_again = (now - idle_since) * self._per_second >= self._burst
        if full_again or len(self._buckets) > _MAX_TRACKED_IDS:
            self._buckets.popitem(last=False)
        return allowed

    def give_back(self, player_id: int) -> None:
        """Return a token that a player has used."""
        if player_id in self._buckets:
            tokens, counted_at = self._buckets[player_id]
            self._buckets[player_id] = (min(self._burst, tokens + 1), counted_at)


class Limiter:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._interaction_limit = TokenBucket(BURST, PER_SECOND)
        self._file_limit = TokenBucket(FILE_BURST, 1 / 60)
        self._file_slots = asyncio.Semaphore(2)
        self._file_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._player_slots: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._answering: set[asyncio.Task[object]] = set()
        self._flood_reports = TokenBucket(1, 1 / _SECONDS_BETWEEN_REPORTS)
        self.blocked: set[int] = set()  # the ids of servers, chats and users

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Wait until an interaction may be handled. Return False if it was delivered before."""
        if not self._is_new(interaction.id):
            return False
        ids = (interaction.user.id, interaction.guild_id or interaction.channel_id)
        if not (self.blocked.isdisjoint(ids) or name_of(interaction) in OPEN_TO_BLOCKED):
            raise Refusal(
                "Whoever runs me has blocked this account or this place. `/mydata export` and "
                "`/mydata delete` still work."
            )
        if not self._has_turn(*ids, interaction.created_at.timestamp()):
            raise Refusal("Slow down a little: that's too many commands at once. Nothing was lost.")
        deferral.start_timer(interaction)
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
            # A player's extra requests wait only for that player's earlier ones.
            slots = self._player_slots.setdefault(
                interaction.user.id, asyncio.Semaphore(_MAX_CONCURRENT_PER_PLAYER)
            )
            await slots.acquire()
            task.add_done_callback(lambda _task: slots.release())
        return True

    def admit_message(self, message: discord.Message) -> bool:
        """Return False if a chat message was delivered before, or its author sends too many."""
        ids = (message.author.id, (message.guild or message.channel).id)
        is_welcome = self.blocked.isdisjoint(ids) and self._is_new(message.id)
        return is_welcome and self._has_turn(*ids, message.created_at.timestamp())

    @asynccontextmanager
    async def file_slot(
        self, interaction: discord.Interaction, *, counted: bool = True
    ) -> AsyncIterator[None]:
        """Wait for a turn to read or write a file, which takes far more work than a guess.

        The turn counts toward the player's limit, unless it ends in a refusal. Pass
        `counted=False` for more work on a file that has been counted already.
        """
        player_id = interaction.user.id
        if counted and not self._file_limit.take(player_id, interaction.created_at.timestamp()):
            raise Refusal("That's too many files in a short time. Try again in a minute.")
        try:
            # Some turns are free, so the lock keeps one player from holding every slot.
            async with self._file_locks.setdefault(player_id, asyncio.Lock()), self._file_slots:
                yield
        except Refusal:
            if counted:
                self._file_limit.give_back(player_id)
            raise

    async def close(self) -> None:
        """Wait a few seconds for the interactions that are being handled."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=_CLOSING_SECONDS)

    def _has_turn(self, player_id: int, place_id: int | None, now: float) -> bool:
        allowed = self._interaction_limit.take(player_id, now)
        if not allowed and self._flood_reports.take(player_id, now):
            log.warning(
                "User %d is flooding the bot in %s, and is slowed down", player_id, place_id
            )
        return allowed

    def _is_new(self, event_id: int) -> bool:
        if event_id in self._seen:
            return False
        self._seen[event_id] = None
        if len(self._seen) > _MAX_TRACKED_IDS:
            self._seen.popitem(last=False)
        return True
