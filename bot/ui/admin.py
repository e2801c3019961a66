"""This module shows a server's settings, moves or stops its posts, and starts a new season."""

import discord

from bot.messages import _
from bot.render import text
from bot.services import admin, seasons
from bot.services.admin import Overview, Setup
from bot.ui import setup
from bot.ui.kit import Interaction, caller_of, read, reply, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.permissions import check_admin, check_can_post_here
from bot.ui.kit.screen import Screen, confirmation


async def show(interaction: Interaction, news: str, overview: Overview) -> None:
    await reply.show(interaction, setup.settings_screen(news, overview))


@action("admin-settings", check_admin)
async def show_settings(interaction: Interaction) -> None:
    await show(interaction, text.heading(_("Settings")), await read(interaction, admin.overview))


async def turn_recap_on(interaction: Interaction, channel: discord.TextChannel | None) -> None:
    """Send recaps to a channel, or to this one. Ask first if that moves the daily card too."""
    place = (await read(interaction, admin.overview)).place
    channel_id = channel.id if channel else caller_of(interaction).channel_id
    # Discord archives a thread that goes quiet, and a card can't be edited there.
    if channel or place.cards or place.quiet_elsewhere:
        setup.check_home_channel(interaction, channel_id)
    else:
        check_can_post_here(interaction)
    if place.cards and place.recap_channel_id != channel_id:
        question = _(
            "Make <#{new}> the home channel? The recap is part of the daily card, so the card "
            "will move there from <#{old}>.",
            new=channel_id,
            old=place.recap_channel_id,
        )
        yes = button(_("Yes, move it"), "card-move", channel_id)
        no = button(_("Cancel"), "admin-settings")
        await reply.send(interaction, confirmation(question, yes=yes, no=no))
    else:
        overview = await write(interaction, admin.set_recap, channel_id)
        await show(interaction, _("Recaps are on."), overview)


async def turn_recap_off(interaction: Interaction) -> None:
    """Stop the recaps. Ask first if that stops the daily card too."""
    if (await read(interaction, admin.overview)).place.cards:
        await setup.ask_stop_card(interaction)
    else:
        overview = await write(interaction, admin.set_recap, None)
        await show(interaction, _("Recaps are off."), overview)


@action("card-move", check_admin)
async def move_card(interaction: Interaction, channel_id: int) -> None:
    await setup.apply(interaction, Setup(channel_id, None))


async def ask_season(interaction: Interaction) -> None:
    overview = await read(interaction, admin.overview)
    old = overview.place.season_on(overview.today)
    question = _(
        "Start season {new} with the next puzzle? Its leaderboards begin empty. Streaks and duel"
        " ratings carry on. You can still see the old leaderboards with `/leaderboard` and"
        " `season:{old}`.",
        old=old,
        new=old + 1,
    )
    confirm = button(_("Start season {new}", new=old + 1), "admin-season", old + 1)
    await reply.send(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "admin-season-no"))
    )


@action("admin-season", check_admin)
async def start_season(interaction: Interaction, season: int) -> None:
    await write(interaction, seasons.start_next, season)
    overview = await read(interaction, admin.overview)
    news = _(
        "Season {season} starts with the next puzzle, {when}.",
        season=season,
        when=text.relative_time(overview.day_ends),
    )
    await show(interaction, news, overview)


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    news = _("Nothing has changed. The season goes on.")
    await reply.show(interaction, Screen(news, buttons=[button(_("Settings"), "admin-settings")]))
