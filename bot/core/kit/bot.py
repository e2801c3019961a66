"""What every screen can reach through the bot, and the seam for sending things unasked."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar, cast

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.core.kit.clock import Clock
from bot.core.kit.limiter import Limiter
from bot.core.kit.outbox import Outbox
from bot.core.kit.tiles import TileStore
from bot.core.seams import KeyedSeam
from bot.core.service.outbox import OutboxEntry
from bot.core.storage.database import Database
from bot.messages import ENGLISH_LOCALE, set_locale
from bot.worker import Worker

T = TypeVar("T")

_LOADING_SECONDS = 15


class OutboxHandler(NamedTuple):
    deliver: Callable[["Bot", OutboxEntry], Awaitable[None]]  # calls `pace` before a second request
    pauses: float = 1  # how many pauses its queue takes afterwards


async def _drop(bot: "Bot", entry: OutboxEntry) -> None:
    """Send nothing, for an entry whose feature has been taken out."""


OUTBOX_HANDLERS: KeyedSeam[OutboxHandler] = KeyedSeam(default=OutboxHandler(_drop, pauses=0))


class Bot(commands.AutoShardedBot):
    def __init__(
        self,
        db: Database,
        worker: Worker,
        tree_cls: type[app_commands.CommandTree[Any]],
        *,
        edit_pause: float,
        reads_chat: bool,
        back_up: Callable[[int], None],
        http_trace: aiohttp.TraceConfig | None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=tree_cls,
            # Even without their text, messages tell when a post has been buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=http_trace,  # type: ignore[arg-type]
            # Longer than any bucket's window, or discord.py refuses even with requests to spare.
            max_ratelimit_timeout=3_700,
        )
        self.db, self.worker, self.reads_chat, self.back_up = db, worker, reads_chat, back_up
        self.clock = Clock()
        self.limiter = Limiter()
        self.outbox = Outbox(
            db, self.clock, self._deliver, lambda kind: edit_pause * OUTBOX_HANDLERS[kind].pauses
        )
        self.tiles = TileStore(self, db, worker, self.outbox)
        self.offline_shards: set[int] = set()
        self.departed: set[int] = set()  # servers that a new session lacks, but the cache still has
        self.mentions: dict[str, str] = {}  # of commands, by their full names
        self.locales: dict[int, str] = {}  # that players and servers have chosen, by their ids
        self._memory: dict[type, Any] = {}

    def memory(self, kind: type[T]) -> T:
        """Return this bot's one object of a class, in which a feature keeps what isn't stored."""
        if kind not in self._memory:
            self._memory[kind] = kind()
        return cast(T, self._memory[kind])

    def add_subcommand(self, group_name: str, command: app_commands.Command[Any, ..., Any]) -> None:
        """Add a command to an earlier feature's group, such as /admin."""
        group = self.tree.get_command(group_name)
        assert isinstance(group, app_commands.Group)
        group.add_command(command)

    def locale_of(self, server_id: int) -> str:
        server = self.get_guild(server_id)
        usual = server.preferred_locale.value if server else ENGLISH_LOCALE
        return self.locales.get(server_id) or usual

    async def _deliver(self, entry: OutboxEntry) -> None:
        if (server := self.get_guild(entry.place_id)) and server.unavailable:
            raise discord.RateLimited(_LOADING_SECONDS)  # It has no channels or roles just now.
        set_locale(self.locale_of(entry.place_id))
        await OUTBOX_HANDLERS[entry.kind].deliver(self, entry)
