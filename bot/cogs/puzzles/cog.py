from discord import app_commands

from bot.cogs.puzzles import screens
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_


@app_commands.command(description=N_("Find the one word that fits a few guesses"))
@options.with_language
async def puzzle(interaction: Interaction, language: str | None = None) -> None:
    await screens.start(interaction, language)


async def setup(bot: Bot) -> None:
    bot.add_subcommand("cinco", puzzle)
