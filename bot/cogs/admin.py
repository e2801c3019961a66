"""This module declares /admin and its subcommands."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.cogs import options
from bot.messages import N_, _
from bot.services import admin
from bot.services.admin import Setup
from bot.services.common import zones
from bot.services.tournaments import MAX_DAYS, MAX_NAME_LENGTH, USUAL_DAYS, TournamentOptions
from bot.ui import admin as screens
from bot.ui import champions, lists, status, word_uploads
from bot.ui import setup as setting_up
from bot.ui.history import importing
from bot.ui.kit import Interaction, write
from bot.ui.kit.permissions import check_admin, run_check
from bot.ui.nonstop import settings as nonstop
from bot.ui.tournaments import admin as tournaments

_Zone = Range[str, 1, setting_up.MAX_ZONE_LENGTH]
_MAX_CHOICES = 25
_ZONE = N_("A city, a country, an abbreviation such as PST, or an offset such as UTC+2")


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, name="admin", description=N_("Set Cinco up for this server")):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await run_check(check_admin, interaction)

    @app_commands.command(
        description=N_("Choose where Cinco posts each day, the time zone and the language")
    )
    @app_commands.describe(
        channel=N_("The channel where Cinco posts each day's puzzles and results"), zone=_ZONE
    )
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        zone: _Zone | None = None,
    ) -> None:
        if channel or zone:
            await setting_up.apply(interaction, Setup(channel.id if channel else None, zone))
        else:
            await setting_up.open_form(interaction)

    @app_commands.command(description=N_("Give a role to last week's winners"))
    @app_commands.describe(
        role=N_("A role with no moderation permissions. Leave this out to see or stop the role")
    )
    async def champion(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        await (champions.choose(interaction, role) if role else champions.show(interaction))

    @app_commands.command(description=N_("See this server's settings"))
    async def settings(self, interaction: Interaction) -> None:
        await screens.show_settings(interaction)

    @app_commands.command(description=N_("See how much this server plays, and what needs you"))
    async def status(self, interaction: Interaction) -> None:
        await status.show(interaction)

    @app_commands.command(description=N_("Set the time zone. New puzzles start at midnight"))
    @app_commands.describe(zone=_ZONE)
    async def timezone(self, interaction: Interaction, zone: _Zone) -> None:
        overview = await write(interaction, admin.set_zone, zone)
        news = _("The time zone is set, and everyone's streak is safe.")
        await screens.show(interaction, news, overview)

    @setup.autocomplete("zone")
    @timezone.autocomplete("zone")
    async def suggest_zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return options.choices(zones.suggest(typed)[:_MAX_CHOICES])

    @app_commands.command(description=N_("Post the results of the dailies at the end of each day"))
    @app_commands.describe(
        channel=N_("Where to post. Leave this out to use this channel"),
        enabled=N_("Choose False to turn recaps off"),
    )
    async def recap(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        enabled: bool = True,
    ) -> None:
        if enabled:
            await screens.turn_recap_on(interaction, channel)
        else:
            await screens.turn_recap_off(interaction)

    @app_commands.command(description=N_("Allow or forbid the cheat code in dailies and races"))
    @app_commands.describe(enabled=N_("Whether xxxxx works in dailies and races"))
    async def cheats(self, interaction: Interaction, enabled: bool) -> None:
        overview = await write(interaction, admin.set_cheats, enabled=enabled)
        await screens.show(interaction, _("Saved."), overview)

    @app_commands.command(
        description=N_("Start a new season. The old season's leaderboards are kept")
    )
    async def season(self, interaction: Interaction) -> None:
        await screens.ask_season(interaction)

    @app_commands.command(description=N_("Give a channel a board that is always open"))
    @app_commands.describe(
        channel=N_("The channel. Leave every option out to see your nonstop channels"),
        game=N_("Which game to play. Leave this out for Wordle"),
    )
    @app_commands.choices(game=options.GAMES)
    async def nonstop(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        game: str | None = None,
    ) -> None:
        if channel or game:
            await nonstop.start(
                interaction, channel.id if channel else interaction.channel_id or 0, game
            )
        else:
            await nonstop.show_list(interaction)

    @app_commands.command(description=N_("Create a tournament, or see the ones that you have"))
    @app_commands.describe(
        name=N_("The new tournament's name. Leave every option out to see your tournaments"),
        days=N_("How many days it lasts, from the next puzzle. Leave this out for 7"),
        best=N_("How many of a player's days count. Leave this out for five in every seven"),
        game=N_(
            "Which daily to play. Leave this out for Wordle, unless the server plays only Cinco"
        ),
    )
    @app_commands.choices(game=options.GAMES)
    async def tournament(
        self,
        interaction: Interaction,
        name: Range[str, 1, MAX_NAME_LENGTH] | None = None,
        days: Range[int, 1, MAX_DAYS] | None = None,
        best: Range[int, 1, MAX_DAYS] | None = None,
        game: str | None = None,
    ) -> None:
        if name or days or best or game:
            chosen = TournamentOptions(name or _("Tournament"), days or USUAL_DAYS, best, game)
            await tournaments.create(interaction, chosen)
        else:
            await tournaments.show_list(interaction, 0)

    @app_commands.command(description=N_("Upload your own words, or see the lists that you have"))
    @app_commands.describe(
        file=N_("Words as text, Excel, CSV or JSON. Leave this out to see your lists"),
        name=N_("A name for the practice list. Without one, I ask what the words are for"),
    )
    @options.with_language
    async def words(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: Range[str, 1, 32] | None = None,
        language: str | None = None,
    ) -> None:
        if file:
            await word_uploads.upload(interaction, file, name, language)
        else:
            await lists.show(interaction)

    @app_commands.command(
        name="import", description=N_("Bring in this server's past Wordle results")
    )
    @app_commands.describe(
        file=N_(
            "A chat export, or a table of scores. Leave this out to read a channel, or see past"
            " imports"
        )
    )
    async def import_(
        self, interaction: Interaction, file: discord.Attachment | None = None
    ) -> None:
        await (importing.upload(interaction, file) if file else importing.show_done(interaction, 0))
