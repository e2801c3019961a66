from discord import app_commands

from bot.cogs.lessons import screens
from bot.core.kit import Bot, Interaction
from bot.messages import N_


@app_commands.command(description=N_("Learn Cinco in a guided game of two minutes"))
async def learn(interaction: Interaction) -> None:
    await screens.start(interaction)


async def setup(bot: Bot) -> None:
    bot.add_subcommand("cinco", learn)
