from discord import app_commands
from discord.ext import commands

from bot.cogs.privacy import screens
from bot.core.kit import Bot, Interaction
from bot.messages import N_


class Privacy(commands.GroupCog, name="mydata", description=N_("What Cinco keeps about you")):
    @app_commands.command(description=N_("Download everything Cinco keeps about you, as JSON"))
    async def export(self, interaction: Interaction) -> None:
        await screens.send_export(interaction)

    @app_commands.command(description=N_("Delete your games, stats and settings from every server"))
    async def delete(self, interaction: Interaction) -> None:
        await screens.ask_delete(interaction)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Privacy())
