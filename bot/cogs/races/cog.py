from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.races import screens
from bot.cogs.races.service.lobby import USUAL_ROUNDS, RaceOptions
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_


class Races(commands.Cog):
    @app_commands.command(description=N_("Start a race: a few timed rounds for the whole channel"))
    @app_commands.describe(
        rounds=N_("How many words to play. Leave this out for 5"),
        seconds=N_("Seconds for each round. Leave this out for 120 in Wordle, or 240 in Cinco"),
    )
    @options.with_game
    @options.with_others
    @options.with_list
    @options.with_language_and_length
    async def race(
        self,
        interaction: Interaction,
        game: str = "wordle",
        rounds: Range[int, 1, 20] = USUAL_ROUNDS,
        seconds: Range[int, 30, 600] | None = None,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        key = await options.mode_key(interaction, game, language, length)
        list_id = await options.find_list(interaction, list_name)
        await screens.open_lobby(interaction, RaceOptions(key, rounds, seconds, list_id, length))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Races())
