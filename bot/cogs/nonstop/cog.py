import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.nonstop.screens import boards, settings
from bot.cogs.nonstop.service import channels, words
from bot.core.kit import Bot, Interaction, caller_of
from bot.core.screens import options
from bot.messages import N_


@app_commands.command(description=N_("Give a channel a board that is always open"))
@app_commands.describe(
    channel=N_("The channel. Leave every option out to see your nonstop channels")
)
@options.with_game
async def nonstop(
    interaction: Interaction, channel: discord.TextChannel | None = None, game: str | None = None
) -> None:
    if channel or game:
        channel_id = channel.id if channel else caller_of(interaction).channel_id
        await settings.start(interaction, channel_id, game)
    else:
        await settings.show_list(interaction)


class Nonstop(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot, self._channels = bot, bot.memory(boards.MessagesBelow)

    async def cog_load(self) -> None:
        # Nobody knows what was said while the bot was off, so each board counts as out of sight.
        channel_ids = await self._bot.db.read(channels.all_ids)
        self._channels.update(dict.fromkeys(channel_ids, boards.OUT_OF_SIGHT))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.channel.id in self._channels:
            await boards.read_message(self._bot, message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.channel_id in self._channels:
            await self._bot.db.write(words.restore_board, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if event.channel_id in self._channels:
            await self._bot.db.write(words.restore_board, event.channel_id, event.message_ids)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Nonstop(bot))
    bot.add_subcommand("admin", nonstop)
