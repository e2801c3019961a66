from typing import Any

from discord import app_commands

from bot.cogs.coops import screens
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_

_DESCRIPTIONS = {
    "cinco": N_("Start a Cinco co-op: the whole channel guesses on one board"),
    "wordle": N_("Start a Wordle co-op: the whole channel guesses on one board"),
}


def _command(game: str) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description=_DESCRIPTIONS[game])
    @options.with_list
    @options.with_language_and_length
    async def together(
        interaction: Interaction,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        key = await options.mode_key(interaction, game, language, length)
        list_id = await options.find_list(interaction, list_name)
        await screens.start(interaction, key, list_id, length)

    return together


async def setup(bot: Bot) -> None:
    for game in _DESCRIPTIONS:
        bot.add_subcommand(game, _command(game))
