import discord
from discord import app_commands

from bot.cogs.admin.cog import ZONE_HELP, Zone, suggest_zones
from bot.cogs.channel.screens import champions
from bot.cogs.channel.screens import setup as screens
from bot.cogs.channel.service.home import Setup
from bot.core.kit import Bot, Interaction
from bot.messages import N_


@app_commands.command(
    name="setup",
    description=N_("Choose where Cinco posts each day, the time zone and the language"),
)
@app_commands.describe(
    channel=N_("The channel where Cinco posts each day's puzzles and results"), zone=ZONE_HELP
)
@app_commands.autocomplete(zone=suggest_zones)
async def set_up(
    interaction: Interaction, channel: discord.TextChannel | None = None, zone: Zone | None = None
) -> None:
    if channel or zone:
        await screens.apply(interaction, Setup(channel.id if channel else None, zone))
    else:
        await screens.open_form(interaction)


@app_commands.command(description=N_("Post the results of the dailies at the end of each day"))
@app_commands.describe(
    channel=N_("Where to post. Leave this out to use this channel"),
    enabled=N_("Choose False to turn recaps off"),
)
async def recap(
    interaction: Interaction, channel: discord.TextChannel | None = None, enabled: bool = True
) -> None:
    if enabled:
        await screens.turn_recap_on(interaction, channel)
    else:
        await screens.turn_recap_off(interaction)


@app_commands.command(description=N_("Give a role to last week's winners"))
@app_commands.describe(
    role=N_("A role with no moderation permissions. Leave this out to see or stop the role")
)
async def champion(interaction: Interaction, role: discord.Role | None = None) -> None:
    await (champions.choose(interaction, role) if role else champions.show(interaction))


async def setup(bot: Bot) -> None:
    bot.add_subcommand("admin", set_up)
    bot.add_subcommand("admin", recap)
    bot.add_subcommand("admin", champion)
