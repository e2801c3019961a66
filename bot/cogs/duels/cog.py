import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.duels.service import invitations
from bot.core.kit import Bot, Interaction, write
from bot.core.kit.permissions import check_others_can_see
from bot.core.screens import options
from bot.core.screens.contests import announce
from bot.errors import Refusal
from bot.messages import N_, _


class Duels(commands.Cog):
    @app_commands.command(
        description=N_("Duel someone: you both get the same word, and fewer guesses wins")
    )
    @app_commands.describe(opponent=N_("Who you want to duel"))
    @options.with_others
    @options.with_game
    @options.with_language_and_length
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User,
        game: str = "wordle",
        language: str | None = None,
        length: options.Length | None = None,
    ) -> None:
        check_others_can_see(interaction)
        if opponent.bot:
            raise Refusal("Bots can't duel. Pick a person.")
        key = await options.mode_key(interaction, game, language, length)
        contest_id = await write(interaction, invitations.invite, key, options.player(opponent))
        news = _("Your invitation is posted. When they accept, press **My board** to play.")
        await announce(interaction, contest_id, news)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Duels())
