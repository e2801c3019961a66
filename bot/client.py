"""The Discord client, which installs the features and receives every interaction."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot import cogs
from bot.core import codes
from bot.core.kit import Bot, Interaction, actions, caller_of, locales, registration, visiting
from bot.core.kit.permissions import has_commands_only
from bot.core.kit.reply import AFTER_REPLY
from bot.core.kit.scheduler import JOB_HANDLERS, Scheduler
from bot.core.screens import failures, refreshing, upkeep
from bot.core.service import health, keys, moving, outbox, restoring, scheduling, servers, uptime
from bot.core.service.games import active_game
from bot.core.storage import blocks, places, preferences
from bot.core.storage.database import Database
from bot.errors import Refusal, StorageUnavailable
from bot.internals.discord import silence_voice_warnings
from bot.messages import set_locale
from bot.worker import Worker

log = logging.getLogger(__name__)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

cogs.install()
for module in (import_module("bot.core.screens"), *cogs.modules_named("screens")):
    actions.register_all(module)
silence_voice_warnings()


class Tree(app_commands.CommandTree["CincoBot"]):
    """The command tree, which sends every slash command through the limiter and one handler."""

    async def interaction_check(self, interaction: discord.Interaction["CincoBot"], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await failures.report(interaction, error)


class CincoBot(Bot):
    def __init__(
        self,
        db: Database,
        worker: Worker,
        *,
        daily_seed: str = "",
        edit_pause: float = 2.0,
        reads_chat: bool = False,
        back_up: Callable[[int], None] = lambda now: None,
        http_trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        super().__init__(
            db,
            worker,
            Tree,
            edit_pause=edit_pause,
            reads_chat=reads_chat,
            back_up=back_up,
            http_trace=http_trace,
        )
        self.on_arrival: Callable[[Interaction], None] = lambda interaction: None  # in its task
        self.scheduler = Scheduler(self, JOB_HANDLERS)
        self.background_loops = [self.outbox.loop, *self.scheduler.loops.values()]
        self._daily_seed = daily_seed
        self._before_login: dict[int | None, list[discord.Guild]] = {}  # by shard

    async def setup_hook(self) -> None:
        await self.db.write(keys.prepare, self._daily_seed)
        await self.db.write(moving.start, self.application_id or 0, self.clock.now())
        await self.db.write(restoring.start, self.clock.now())
        self.limiter.blocked = await self.db.read(blocks.everyone)
        self.locales = await self.db.read(preferences.chosen_locales)
        for module in cogs.modules_named("cog"):
            await module.setup(self)
        self.mentions = await registration.register(self)
        kinds = [kind for kind, handler in JOB_HANDLERS.items() if handler.at_start]
        await self.db.write(scheduling.schedule, *kinds)
        self.db.on_new_work = self._wake_loops

    def _wake_loops(self, new_work: dict[str, int]) -> None:
        self.scheduler.wake(new_work)
        if "outbox" in new_work:
            self.outbox.loop.wake()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Count each shard's login, and hold it back if the day's logins would run out."""
        self._before_login[shard_id] = [each for each in self.guilds if each.shard_id == shard_id]
        await super().before_identify_hook(shard_id, initial=initial)
        with suppress(StorageUnavailable):  # A full disk mustn't keep a running bot offline.
            while pause := await self.db.write(health.take_login, int(time.time())):
                log.warning("Logged in many times lately; shard %s waits %d s", shard_id, pause)
                await asyncio.sleep(pause)

    async def on_ready(self) -> None:
        if self.is_closed():  # The event can arrive after a stop, and must start no loop.
            return
        log.info("Connected as %s; servers: %d", self.user, len(self.guilds))
        # This comes before any job, since some ask whether the bot was offline when they fell due.
        noting = self.db.start_write(uptime.record_online, self.clock.now(), just_started=True)
        for loop in self.background_loops:
            loop.start()
        await noting

    async def on_shard_ready(self, shard_id: int) -> None:
        # A new session replaces each of its servers in the cache, and leaves the others there.
        before = self._before_login.pop(shard_id, ())
        self.departed |= {each.id for each in before if self.get_guild(each.id) is each}
        await self.db.write(scheduling.schedule, codes.SYNC_SERVERS)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.departed.discard(guild.id)
        log.info("Joined server %d, %r", guild.id, guild.name)
        if await self.db.read(blocks.has, guild.id):
            self.limiter.blocked.add(guild.id)
            await self.db.write(scheduling.schedule, codes.LEAVE_BLOCKED)
        else:
            await self.db.write(servers.joined, guild.id, upkeep.welcome_channel(guild))
            await self.db.write(places.save_names, {guild.id: guild.name})

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.name != after.name:
            await self.db.write(places.save_names, {after.id: after.name})

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %d, %r", guild.id, guild.name)
        await self.db.write(servers.removed, guild.id, self.clock.now())

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.offline_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.offline_shards.discard(shard_id)

    on_shard_connect = on_shard_resumed

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._retry_edits(after.guild.id)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await self._retry_edits(event.guild_id)

    async def _retry_edits(self, server_id: int) -> None:
        if await self.db.read(outbox.has_refused_edits, server_id):
            await self.db.write(outbox.retry_edits, server_id)

    async def admit(self, interaction: Interaction) -> bool:
        """Set an interaction's locale and wait for its turn. Return False to drop it."""
        self.on_arrival(interaction)
        set_locale(locales.of_player(interaction))
        try:
            admitted = await self.limiter.admit(interaction)
            if admitted:
                await visiting.arrive(interaction)
            # A server that adds the commands again without the bot sends no join event.
            if admitted and has_commands_only(interaction):
                caller = caller_of(interaction)
                await self.db.write(servers.postpone_erasure, caller.place_id, caller.now)
        except (Refusal, StorageUnavailable, discord.HTTPException) as error:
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
            else:
                await self.on_app_command_completion(interaction, None)
            await refreshing.update_pressed(interaction)

    async def on_app_command_completion(self, interaction: Interaction, command: object) -> None:
        set_locale(locales.of_player(interaction))
        for follow in AFTER_REPLY:
            await follow(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """Leave messages to the cogs that listen for them, since there are no prefix commands."""

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if self.is_closed():  # A listener may still be running when a stop closes the database.
            return
        if isinstance(error := sys.exception(), StorageUnavailable):
            log.error("The database failed during %s: %s", event, error)
        else:
            await super().on_error(event, *args, **kwargs)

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
