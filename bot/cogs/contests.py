"""/challenge and /duel."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.engine import Refusal
from bot.services import together
from bot.ui import Interaction, caller_of, options
from bot.ui.boards import LONGEST_INPUT
from bot.ui.permissions import check_can_post_here
from bot.ui.posts import announce

_GAME = "Wordle, unless you choose"


class Contests(commands.Cog):
    @app_commands.command(description="Set a secret word for this channel to find")
    @app_commands.describe(word="The secret, which only you will see", game=_GAME)
    @app_commands.choices(game=options.GAMES)
    @options.in_servers
    async def challenge(
        self, interaction: Interaction, word: Range[str, 1, LONGEST_INPUT], game: str = "wordle"
    ) -> None:
        check_can_post_here(interaction)
        caller = caller_of(interaction)
        post = await interaction.client.db.write(together.set_challenge, caller, game, word)
        await announce(interaction, post, "Your challenge is up for a day, or until you close it.")

    @app_commands.command(description="Race someone to the same word in fewer guesses")
    @app_commands.describe(opponent="Who to play", game=_GAME)
    @app_commands.choices(game=options.GAMES)
    @options.in_servers
    async def duel(
        self, interaction: Interaction, opponent: discord.Member, game: str = "wordle"
    ) -> None:
        check_can_post_here(interaction)
        if opponent.bot:
            raise Refusal("Bots don't duel. Pick a person.")
        caller, rival = caller_of(interaction), options.player(opponent)
        post = await interaction.client.db.write(together.invite, caller, game, rival)
        await announce(interaction, post, "Invited. Once they accept, press **My board** to play.")
