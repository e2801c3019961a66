"""This module has the Discord client, which receives every interaction and event."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import ui
from bot.cogs import history
from bot.cogs.admin import Admin
from bot.cogs.contests import Contests
from bot.cogs.moderation import Moderation
from bot.cogs.play import Cinco, Play, Wordle
from bot.cogs.privacy import Privacy
from bot.cogs.reminders import Reminders
from bot.cogs.standings import Standings
from bot.enums import JobKind
from bot.errors import Refusal, StorageUnavailable
from bot.handlers import JOB_HANDLERS, OUTBOX_HANDLERS
from bot.internals.discord import silence_voice_warnings
from bot.messages import set_locale
from bot.services import outages, servers
from bot.services.common import keys, scheduling
from bot.services.history import recording as recording_service
from bot.services.nonstop import channels, words
from bot.services.play import active_game, settings
from bot.storage.database import Database
from bot.ui import failures, setup
from bot.ui.history import recording
from bot.ui.kit import Interaction, actions, caller_of, locales, registration
from bot.ui.kit.clock import Clock
from bot.ui.kit.limiter import Limiter
from bot.ui.kit.outbox import Outbox
from bot.ui.kit.permissions import has_commands_only
from bot.ui.kit.scheduler import Scheduler
from bot.ui.nonstop import boards as nonstop_boards
from bot.ui.play.tiles import TileStore
from bot.worker import Worker

log = logging.getLogger(__name__)

_COMMANDS = (Cinco, Wordle, Play, Contests, Standings, Reminders, Privacy, Moderation, Admin)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

actions.register_all(ui)
silence_voice_warnings()


class Tree(app_commands.CommandTree["CincoBot"]):
    """The command tree sends every slash command through the limiter and one error handler."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await failures.report(interaction, error)


class CincoBot(commands.AutoShardedBot):
    def __init__(
        self,
        db: Database,
        worker: Worker,
        *,
        daily_seed: str = "",
        edit_pause: float = 2.0,
        reads_chat: bool = False,
        back_up: Callable[[int], None] = lambda now: None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(
                guilds=True, guild_messages=reads_chat, message_content=reads_chat
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Longer than any bucket's window, or discord.py refuses even with requests to spare.
            max_ratelimit_timeout=3_700,
        )
        self.db = db
        self.worker = worker
        self.clock = Clock()
        self.limiter = Limiter()
        self.tiles = TileStore(self)
        self.outbox = Outbox(self, OUTBOX_HANDLERS, edit_pause)
        self.scheduler = Scheduler(self, JOB_HANDLERS)
        self.background_loops = [self.outbox.loop, *self.scheduler.loops.values()]
        self.back_up = back_up
        self.offline_shards: set[int] = set()
        self.mentions: dict[str, str] = {}  # of commands, by their full names
        self.locales: dict[int, str] = {}  # that players and servers have chosen, by their ids
        self.reads_chat = reads_chat
        # Only these channels' messages are looked at. They are kept here, since every message in
        # every server has to be checked against them.
        self.nonstop_channels: dict[int, int] = {}  # how many messages are below each one's board
        self.results_channels: dict[int, int] = {}  # by server
        self.import_watchers: dict[int, Interaction] = {}  # who has each one's progress open
        self._daily_seed = daily_seed

    async def setup_hook(self) -> None:
        await self.db.write(keys.prepare, self._daily_seed)
        self.locales = await self.db.read(settings.chosen_locales)
        # Nobody knows what was said while the bot was off, so each board counts as out of sight.
        nonstop_ids = await self.db.read(channels.all_ids)
        self.nonstop_channels = dict.fromkeys(nonstop_ids, nonstop_boards.OUT_OF_SIGHT)
        self.results_channels = await self.db.read(recording_service.channels)
        for cog in _COMMANDS:
            await self.add_cog(cog())
        self.tree.add_command(history.record)
        self.mentions = await registration.register(self)
        kinds = [kind for kind, handler in JOB_HANDLERS.items() if handler.at_start]
        await self.db.write(scheduling.schedule, *kinds)
        self.db.on_new_work = self._wake_loops

    def _wake_loops(self, new_work: set[str]) -> None:
        self.scheduler.wake(new_work)
        if "outbox" in new_work:
            self.outbox.loop.wake()

    async def on_ready(self) -> None:
        if self.is_closed():  # The event can arrive after a stop has closed the database.
            return
        log.info("Connected as %s; servers: %d", self.user, len(self.guilds))
        # This comes before any job, since some ask whether the bot was offline when they fell due.
        noting = self.db.start_write(outages.record_online, self.clock.now(), just_started=True)
        for loop in self.background_loops:
            loop.start()
        await noting
        await self.db.write(scheduling.schedule, JobKind.SYNC_SERVERS)  # after a reconnection too

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(servers.joined, guild.id, setup.welcome_channel(guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(servers.removed, guild.id, self.clock.now())

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.offline_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.offline_shards.discard(shard_id)

    on_shard_resumed = on_shard_connect

    async def admit(self, interaction: Interaction) -> bool:
        """Set an interaction's locale and wait for its turn. Return False to drop it."""
        set_locale(locales.of_player(interaction))
        try:
            admitted = await self.limiter.admit(interaction)
            # A server that adds the commands again without the bot sends no join event.
            if admitted and has_commands_only(interaction):
                caller = caller_of(interaction)
                await self.db.write(servers.postpone_erasure, caller.place_id, caller.now)
        except (Refusal, StorageUnavailable) as error:
            await failures.report(interaction, error)
            return False
        return admitted

    async def on_interaction(self, interaction: Interaction) -> None:
        """Route buttons, menus and forms. Slash commands go through the tree instead."""
        if interaction.type in _CLICKS and await self.admit(interaction):
            try:
                await actions.dispatch(interaction, partial(self._record_touch, interaction))
            except Exception as error:
                await failures.report(interaction, error)

    async def on_message(self, message: discord.Message) -> None:
        """Read a message if an admin has named its channel. There are no prefix commands."""
        server_id, channel_id = message.guild.id if message.guild else 0, message.channel.id
        try:
            if channel_id in self.nonstop_channels:
                await nonstop_boards.read_message(self, message)
            if channel_id == self.results_channels.get(server_id):
                await recording.read_message(self, server_id, message)
        except StorageUnavailable as error:
            log.error("The database failed while a message was read: %s", error)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.channel_id in self.nonstop_channels:
            await self.db.write(words.restore_board, event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if event.channel_id in self.nonstop_channels:
            await self.db.write(words.restore_board, event.channel_id, event.message_ids)

    def _record_touch(self, interaction: Interaction, game_id: int) -> None:
        """Note which game a press was about, in the same commit as whatever its action writes."""
        touch = self.db.start_write(active_game.record_touch, caller_of(interaction), game_id)
        touch.add_done_callback(_log_failed_touch)

    async def close(self) -> None:
        await self.limiter.close()
        for loop in self.background_loops:
            loop.close()
        self.outbox.close()
        await super().close()


def _log_failed_touch(touch: asyncio.Future[None]) -> None:
    if error := touch.exception():
        log.warning("Couldn't record which game was pressed: %r", error)
