from discord import app_commands
from discord.ext import commands

from bot.cogs.coaching import screens
from bot.core.kit import Bot, Interaction
from bot.core.kit.visiting import FOLLOWS_BOARD
from bot.messages import N_


class Coaching(commands.Cog):
    @app_commands.command(
        description=N_("Get a hint in a practice game, or in a long Cinco daily"),
        extras=FOLLOWS_BOARD,
    )
    async def hint(self, interaction: Interaction) -> None:
        await screens.offer_hint(interaction, None)

    @app_commands.command(
        description=N_("See the skill and luck in your last game"), extras=FOLLOWS_BOARD
    )
    async def review(self, interaction: Interaction) -> None:
        await screens.review(interaction, None, None)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Coaching())
