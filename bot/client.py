"""The Discord client: its intents, its cogs, and where every interaction comes in."""

import hashlib
import logging

import discord
import orjson
from discord import app_commands
from discord.ext import commands

from bot.cogs.admin import Admin
from bot.cogs.contests import Contests
from bot.cogs.moderation import Moderation
from bot.cogs.play import Cinco, Play, Wordle
from bot.cogs.privacy import Privacy
from bot.cogs.standings import Standings
from bot.cogs.upkeep import Upkeep
from bot.errors import Refusal
from bot.messages import speak
from bot.services.common import keys
from bot.storage import meta
from bot.storage.database import Database
from bot.ui import failures
from bot.ui.kit import Interaction, actions
from bot.ui.kit.gate import Gate
from bot.ui.play.tiles import TileStore
from bot.ui.posts import Publisher
from bot.worker import Worker

log = logging.getLogger(__name__)

# Replies need no permission. These are for recaps, challenges, duels and co-op boards.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)
_COMMANDS = (Cinco, Wordle, Play, Contests, Standings, Privacy, Moderation, Admin)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_SYNCED = "synced commands"

# Cinco has no use for voice, so hosts needn't hear that its libraries are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["CincoBot"]):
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
        self, db: Database, worker: Worker, *, daily_seed: str = "", edit_pause: float = 2.0
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=60,
        )
        self.db = db
        self.worker = worker
        self.gate = Gate()
        self.tiles = TileStore()
        self.publisher = Publisher(self, edit_pause)
        self.mentions: dict[str, str] = {}  # of commands, by their full names
        self._daily_seed = daily_seed
        db.on_debt = self.publisher.wake

    async def setup_hook(self) -> None:
        await self.db.write(keys.prepare, self._daily_seed)
        for cog in _COMMANDS:
            await self.add_cog(cog())
        await self._sync_if_changed()
        await self.add_cog(Upkeep(self))

    async def admit(self, interaction: Interaction) -> bool:
        speak(interaction.locale.value)
        try:
            return self.gate.admit(interaction)
        except Refusal as refusal:
            await failures.report(interaction, refusal)
            return False

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS and await self.admit(interaction):
            try:
                await actions.dispatch(interaction)
            except Exception as error:
                await failures.report(interaction, error)

    async def close(self) -> None:
        await self.gate.close()
        self.publisher.close()
        await super().close()

    async def _sync_if_changed(self) -> None:
        # Discord rejects user-install commands unless the portal has that switched on.
        for_users = bool(self.application and self.application.user_integration_config)
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_users)
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=for_users
        )
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(orjson.dumps([self.application_id, payload])).hexdigest()
        if digest != await self.db.read(meta.get, _SYNCED):
            registered = await self.tree.sync()
            await self.db.write(meta.put, _SYNCED, digest)
            log.info("Synced %d commands", len(payload))
        else:
            registered = await self.tree.fetch_commands()
        ids = {command.name: command.id for command in registered}
        self.mentions = {
            name: f"</{name}:{ids[name.split()[0]]}>"
            for name in (command.qualified_name for command in self.tree.walk_commands())
            if name.split()[0] in ids
        }


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
