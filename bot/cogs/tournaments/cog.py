from discord import app_commands
from discord.app_commands import Range

from bot.cogs.history.readers.games import GAMES as REPORTED
from bot.cogs.tournaments.screens import admin
from bot.cogs.tournaments.service.organising import (
    MAX_DAYS,
    MAX_NAME_LENGTH,
    USUAL_DAYS,
    TournamentOptions,
)
from bot.core.kit import Bot, Interaction
from bot.core.screens import options
from bot.messages import N_, _


@app_commands.command(description=N_("Create a tournament, or see the ones that you have"))
@app_commands.describe(
    name=N_("The new tournament's name. Leave every option out to see your tournaments"),
    days=N_("How many days it lasts, from the next puzzle. Leave this out for 7"),
    best=N_("How many of a player's days count. Leave this out for five in every seven"),
    game=N_("Which daily to play. Leave this out for Wordle, unless the server plays only Cinco"),
)
@app_commands.choices(game=[*options.GAMES, *options.choices(REPORTED)])
async def tournament(
    interaction: Interaction,
    name: Range[str, 1, MAX_NAME_LENGTH] | None = None,
    days: Range[int, 1, MAX_DAYS] | None = None,
    best: Range[int, 1, MAX_DAYS] | None = None,
    game: str | None = None,
) -> None:
    if name or days or best or game:
        chosen = TournamentOptions(name or _("Tournament"), days or USUAL_DAYS, best, game)
        await admin.create(interaction, chosen)
    else:
        await admin.show_list(interaction, 0)


async def setup(bot: Bot) -> None:
    bot.add_subcommand("admin", tournament)
