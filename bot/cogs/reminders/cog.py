from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.reminders import screens
from bot.core.kit import Bot, Interaction
from bot.messages import N_


class Reminders(commands.Cog):
    @app_commands.command(
        description=N_("Get a direct message on days when you haven't played yet")
    )
    @app_commands.describe(
        hour=N_("The hour, from 0 to 23, in this server's time zone. Leave this out for 18")
    )
    async def remind(self, interaction: Interaction, hour: Range[int, 0, 23] | None = None) -> None:
        await screens.remind(interaction, hour)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Reminders())
