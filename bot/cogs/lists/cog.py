import discord
from discord import app_commands
from discord.app_commands import Range

from bot.cogs.lists.screens import drafts, saved
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_


@app_commands.command(description=N_("Upload your own words, or see the lists that you have"))
@app_commands.describe(
    file=N_("Words as text, Excel, CSV or JSON. Leave this out to see your lists"),
    name=N_("A name for the practice list. Without one, I ask what the words are for"),
)
@options.with_language
async def words(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    name: Range[str, 1, 32] | None = None,
    language: str | None = None,
) -> None:
    await (drafts.upload(interaction, file, name, language) if file else saved.show(interaction))


async def setup(bot: Bot) -> None:
    bot.add_subcommand("admin", words)
