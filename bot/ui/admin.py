"""This module shows a server's settings, and starts a new season."""

from bot.messages import _
from bot.services import admin
from bot.services.admin import Overview
from bot.ui import setup
from bot.ui.kit import Interaction, read, reply, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import Screen, confirmation


async def show(interaction: Interaction, news: str, overview: Overview) -> None:
    await reply.show(interaction, setup.settings_screen(news, overview))


async def ask_season(interaction: Interaction) -> None:
    old = (await read(interaction, admin.overview)).place.season
    question = _(
        "Start season {new}? Its boards begin empty, streaks and ratings carry on, "
        "and `/leaderboard` with `season:{old}` keeps the old boards.",
        old=old,
        new=old + 1,
    )
    confirm = button(_("Start season {new}", new=old + 1), "admin-season", old + 1)
    await reply.send(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "admin-season-no"))
    )


@action("admin-season", check_admin)
async def start_season(interaction: Interaction, season: int) -> None:
    overview = await write(interaction, admin.start_season, season)
    await show(interaction, _("Season {season} has begun.", season=season), overview)


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("Nothing has changed. The season goes on.")))
