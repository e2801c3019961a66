"""The Discord client: its intents, its cogs, and where every interaction comes in."""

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
from bot.cogs.upkeep import Upkeep
from bot.enums import OutboxKind
from bot.errors import Refusal
from bot.messages import set_locale
from bot.services.common import keys
from bot.services.play import settings
from bot.storage.database import Database
from bot.ui import cards, champions, contests, failures, recaps, reminders, setup
from bot.ui.kit import Interaction, actions, locales, registration
from bot.ui.kit.clock import Clock
from bot.ui.kit.limiter import Limiter
from bot.ui.kit.outbox import Outbox, OutboxHandler
from bot.ui.kit.permissions import INVITED_WITH
from bot.ui.play.tiles import TileStore
from bot.worker import Worker

_COMMANDS = (Cinco, Wordle, Play, Contests, Standings, Reminders, Privacy, Moderation, Admin)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_OUTBOX_HANDLERS: dict[str, OutboxHandler] = {
    OutboxKind.CONTEST: OutboxHandler(contests.deliver),
    OutboxKind.RECAP: OutboxHandler(recaps.deliver),
    OutboxKind.CARD: OutboxHandler(cards.deliver, rests=4),
    OutboxKind.SEASON: OutboxHandler(cards.deliver_final_table),
    OutboxKind.WELCOME: OutboxHandler(setup.deliver_welcome),
    OutboxKind.ROLE: OutboxHandler(champions.deliver),
    OutboxKind.REMINDER: OutboxHandler(reminders.deliver),
    OutboxKind.REMINDER_TEST: OutboxHandler(reminders.deliver_test),
}

actions.load(ui)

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
            # Longer than any bucket's window, or discord.py refuses even with requests to spare.
            max_ratelimit_timeout=3_700,
        )
        self.db = db
        self.worker = worker
        self.clock = Clock()
        self.limiter = Limiter()
        self.tiles = TileStore(self)
        self.outbox = Outbox(self, _OUTBOX_HANDLERS, edit_pause)
        self.mentions: dict[str, str] = {}  # of commands, by their full names
        self.locales: dict[int, str] = {}  # that players and servers have chosen, by their ids
        self._daily_seed = daily_seed

    async def setup_hook(self) -> None:
        await self.db.write(keys.prepare, self._daily_seed)
        self.locales = await self.db.read(settings.chosen_locales)
        for cog in _COMMANDS:
            await self.add_cog(cog())
        self.tree.add_command(history.record)
        self.mentions = await registration.register(self)
        await self.add_cog(Upkeep(self))

    async def admit(self, interaction: Interaction) -> bool:
        set_locale(locales.of_player(interaction))
        try:
            return await self.limiter.admit(interaction)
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
        await self.limiter.close()
        self.outbox.close()
        await super().close()


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)
