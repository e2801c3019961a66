"""A server's first minute: the welcome, and the one form that sets it up."""

from typing import TYPE_CHECKING

import discord

from bot.errors import Refusal
from bot.messages import _
from bot.render import admin as render
from bot.render import text
from bot.services import admin
from bot.services.admin import Setup
from bot.services.errands import Errand
from bot.ui.kit import Interaction, caller_of, forms, reply
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_admin, check_can_post
from bot.ui.kit.screen import Screen
from bot.ui.play import home
from bot.ui.posts import send_once

if TYPE_CHECKING:
    from bot.client import CincoBot

LONGEST_ZONE = 64


def welcome_channel(server: discord.Guild) -> int | None:
    channel = server.system_channel
    allowed = channel and channel.permissions_for(server.me)
    return (
        channel.id
        if channel and allowed and allowed.view_channel and allowed.send_messages
        else None
    )


async def deliver_welcome(bot: "CincoBot", errand: Errand) -> None:
    screen = Screen(
        text.lines(
            text.heading(_("Hello! I'm Cinco")),
            _("Each day everyone here gets the same two words: a Cinco and a Wordle."),
            _("Your guesses stay private, and `/play` has practice, stats and more."),
        ),
        text.small(_("Admins: **Set up** adds a live daily card, with streaks and podiums.")),
        buttons=[*home.daily_buttons(), open_form.button(_("Set up"))],
    )
    await send_once(bot, errand, errand.subject_id, screen)


@action("setup")
async def open_form(interaction: Interaction) -> None:
    check_admin(interaction)
    place = (await interaction.client.db.read(admin.overview, caller_of(interaction))).place
    here = interaction.channel_id if isinstance(interaction.channel, discord.TextChannel) else None
    form = forms.form(
        submit.custom_id(),
        _("Set Cinco up"),
        forms.channel(
            "channel",
            _("Home channel"),
            chosen=place.recap_channel_id or here,
            note=_("One message a day goes here, and is edited as people play."),
        ),
        forms.text_field(
            "zone",
            _("Time zone"),
            longest=LONGEST_ZONE,
            value=place.zone,
            note=_("A city, a country, PST or UTC+2. New puzzles come at its midnight."),
        ),
        forms.switch(
            "cheats",
            _("Allow the cheat code in dailies"),
            on=bool(place.cheats),
            note=_("It shows the word, and that game scores nothing."),
        ),
        forms.switch(
            "quiet",
            _("Keep other channels quiet"),
            on=bool(place.quiet_elsewhere),
            note=_("Public replies there turn private, with a link to the home channel."),
        ),
    )
    await reply.ask(interaction, form)


@action("setup-done")
async def submit(interaction: Interaction) -> None:
    check_admin(interaction)
    answers = forms.answers(interaction)
    switches = {"cheats": bool(answers.get("cheats")), "quiet": bool(answers.get("quiet"))}
    await apply(interaction, Setup(int(answers["channel"]), answers["zone"], **switches))


async def apply(interaction: Interaction, setup: Setup) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    place = (await db.read(admin.overview, caller)).place
    channel_id = setup.channel_id or place.recap_channel_id or caller.channel_id
    channel = interaction.guild and interaction.guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("The home channel must be a text channel. Choose one in `/admin setup`.")
    check_can_post(channel.permissions_for(channel.guild.me), channel.id, thread=False)
    try:
        overview = await db.write(admin.set_up, caller, setup._replace(channel_id=channel_id))
    except Refusal as refusal:
        screen = Screen(text.warning(refusal), buttons=[open_form.button(_("Try again"))])
    else:
        news = _("✅ All set. Today's card is in <#{channel}>.", channel=channel_id)
        screen = Screen(news, render.settings(overview), buttons=[open_form.button(_("Change"))])
    await reply.show_privately(interaction, screen)
