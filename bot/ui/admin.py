"""Admins' screens."""

from discord import ButtonStyle

from bot.messages import _
from bot.services import admin
from bot.services.admin import Overview
from bot.ui import setup
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import WARNING, Screen


async def show(interaction: Interaction, news: str, overview: Overview) -> None:
    await reply.show(interaction, setup.settings_screen(news, overview))


async def ask_season(interaction: Interaction) -> None:
    old = (await interaction.client.db.read(admin.overview, caller_of(interaction))).place.season
    question = _(
        "Start season {new}? Its boards begin empty, streaks and ratings carry on, "
        "and `/leaderboard` with `season:{old}` keeps the old boards.",
        old=old,
        new=old + 1,
    )
    confirm = start_season.button(
        _("Start season {new}", new=old + 1), old + 1, style=ButtonStyle.red
    )
    await reply.send(
        interaction,
        Screen(question, buttons=[confirm, keep_season.button(_("Cancel"))], colour=WARNING),
    )


@action("admin-season")
async def start_season(interaction: Interaction, season: int) -> None:
    check_admin(interaction)
    overview = await interaction.client.db.write(admin.start_season, caller_of(interaction), season)
    await show(interaction, _("Season {season} has begun.", season=season), overview)


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("Nothing has changed. The season goes on.")))
