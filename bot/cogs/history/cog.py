import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.history.screens import attachments, imports, recording, results
from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import recording as recording_service
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_


@app_commands.context_menu(name="Record Wordle result")
@options.in_servers
@options.server_install  # elsewhere, no moderator could void a result
async def record(interaction: Interaction, message: discord.Message) -> None:
    await results.record(interaction, message)


@app_commands.command(
    name="import",
    description=N_("Bring in this server's past results of Wordle and other daily games"),
)
@app_commands.describe(
    file=N_(
        "A chat export, or a table of scores. Leave this out to read a channel, or see past imports"
    )
)
async def import_(interaction: Interaction, file: discord.Attachment | None = None) -> None:
    await (attachments.upload(interaction, file) if file else imports.show_done(interaction, 0))


class Recording(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot, self._channels = bot, bot.memory(ResultsChannels)

    async def cog_load(self) -> None:
        self._channels.update(await self._bot.db.read(recording_service.channels))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        server = message.guild if self._bot.reads_chat else None
        if server and message.channel.id == self._channels.get(server.id):
            await recording.read_message(self._bot, server.id, message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        is_watched = edit.guild_id and edit.channel_id == self._channels.get(edit.guild_id)
        # A link's preview arrives as an edit too, but with no time.
        if edit.guild_id and is_watched and self._bot.reads_chat and edit.message.edited_at:
            await recording.read_edit(self._bot, edit.guild_id, edit.message)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Recording(bot))
    bot.add_subcommand("admin", import_)
    bot.tree.add_command(record)
