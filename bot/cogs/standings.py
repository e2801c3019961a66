"""This module declares /stats and /leaderboard."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs import options
from bot.messages import N_
from bot.services.standings.leaderboards import Query
from bot.ui import standings
from bot.ui.kit import Interaction
from bot.ui.play import starting


class Standings(commands.Cog):
    @app_commands.command(description=N_("See your stats in this server, or another player's"))
    @app_commands.describe(
        player=N_("Whose stats to show. Leave this out for your own"),
        game=N_("Which game to show. Leave this out for the one played last"),
    )
    @app_commands.choices(game=options.ALL_MODES)
    @options.with_language
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        game: str | None = None,
        language: str | None = None,
    ) -> None:
        key = game and await starting.mode_key(interaction, game, language)
        await standings.send_stats(
            interaction, options.player(player or interaction.user), key, language
        )

    @app_commands.command(description=N_("See who is leading in this server"))
    @app_commands.describe(season=N_("An earlier season's number"))
    @options.leaderboard_options
    @options.with_language
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        period: str | None = None,
        season: Range[int, 1, 9999] | None = None,
        language: str | None = None,
    ) -> None:
        key = await starting.mode_key(interaction, game, language) if game else language
        query = Query(key, board, period, season)
        await standings.show_leaderboard(interaction, interaction.user.id, *query, 0)
