from discord import app_commands

from bot.cogs.versus import screens
from bot.cogs.versus.codes import Level
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_


@app_commands.command(description=N_("Hide a word, and take turns with me to find each other's"))
@app_commands.describe(
    word=N_("Your word, with five different letters"), level=N_("How well I play")
)
@app_commands.choices(level=options.choices(Level))
@options.with_language
async def versus(
    interaction: Interaction,
    word: options.Word | None = None,
    level: str = Level.EASY.value,
    language: str | None = None,
) -> None:
    if word:
        await screens.start(interaction, word, Level(level), language)
    else:
        await screens.ask_for_word(interaction, level, language)


async def setup(bot: Bot) -> None:
    bot.add_subcommand("cinco", versus)
