import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.standings.codes import PRACTICE
from bot.cogs.standings.screens import leaderboards, seasons, stats
from bot.cogs.standings.service import ladders
from bot.cogs.standings.service.ladders import REPORTED_GAMES
from bot.cogs.standings.service.leaderboards import PERIODS, Query
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.core.screens.options import T
from bot.engine import MODES
from bot.messages import N_

ALL_MODES = options.choices([*MODES, *REPORTED_GAMES])
# Several games together have no scores to average, and so no stats.
_WITH_STATS = options.choices(
    [*MODES, *(key for key, game in REPORTED_GAMES.items() if PRACTICE in game.ladders)]
)


def leaderboard_options(command: T) -> T:
    described = app_commands.describe(
        game=N_("Which game"),
        board=N_("Which leaderboard to show. Leave this out for an overview"),
        period=N_(
            "Which period to show. Leave this out for this season. Duels always show all time"
        ),
    )(command)
    return app_commands.choices(
        game=ALL_MODES, board=options.choices(ladders.in_order()), period=options.choices(PERIODS)
    )(described)


async def key_of(interaction: Interaction, game: str, language: str | None) -> str:
    return game if game in REPORTED_GAMES else await options.mode_key(interaction, game, language)


class Standings(commands.Cog):
    @app_commands.command(description=N_("See your stats in this server, or another player's"))
    @app_commands.describe(
        player=N_("Whose stats to show. Leave this out for your own"),
        game=N_("Which game to show. Leave this out for the one played last"),
    )
    @app_commands.choices(game=_WITH_STATS)
    @options.with_language
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        game: str | None = None,
        language: str | None = None,
    ) -> None:
        key = game and await key_of(interaction, game, language)
        await stats.send(interaction, options.player(player or interaction.user), key, language)

    @app_commands.command(description=N_("See who is leading in this server"))
    @app_commands.describe(season=N_("An earlier season's number"))
    @leaderboard_options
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
        key = await key_of(interaction, game, language) if game else language
        query = Query(key, board, period, season)
        await leaderboards.show_leaderboard(interaction, interaction.user.id, *query, 0)


@app_commands.command(description=N_("Start a new season. The old season's leaderboards are kept"))
async def season(interaction: Interaction) -> None:
    await seasons.ask_season(interaction)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Standings())
    bot.add_subcommand("admin", season)
