"""Asking for reminders, sending them and stopping them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import discord

from bot.errors import Refusal
from bot.messages import _, speak
from bot.render import reminders as render
from bot.services import reminders
from bot.services.errands import UNREACHABLE, Errand
from bot.services.reminders import Nudge
from bot.ui.kit import Interaction, caller_of, reply, speech
from bot.ui.kit.actions import action, menu
from bot.ui.kit.permissions import check_installed
from bot.ui.kit.screen import Button, Screen, link
from bot.ui.play import home
from bot.ui.posts import send_once

if TYPE_CHECKING:
    from bot.client import CincoBot


@action("remind")
async def remind(interaction: Interaction, hour: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    if interaction.guild_id:
        check_installed(interaction)
    reminder, zone, test = await bot.db.write(
        reminders.start, caller, hour, speech.of_player(interaction)
    )
    if test and await bot.outbox.run_now(test) not in (None, UNREACHABLE):  # which is retried
        await bot.db.write(reminders.stop, caller.place_id, caller.id)
        raise Refusal(
            "I couldn't send you a DM. Allow direct messages in this server's privacy settings, "
            "and then try `/remind` again."
        )
    hours = {remind.custom_id(each): f"{each:02}:00" for each in range(24)}
    screen = Screen(
        render.confirmation(reminder, zone),
        menus=[menu(_("Hour"), hours, chosen=remind.custom_id(reminder.hour))],
        buttons=[_stop_button(caller.place_id)],
    )
    await reply.show_privately(interaction, screen)


@action("remind-stop")
async def stop(interaction: Interaction, place_id: int) -> None:
    """The place is named because a press in a DM comes from no server."""
    await interaction.client.db.write(reminders.stop, place_id, interaction.user.id)
    await reply.show(interaction, Screen(_("Reminders are off. `/remind` turns them on again.")))


async def deliver_test(bot: "CincoBot", errand: Errand) -> None:
    await _send(
        bot,
        errand,
        lambda nudge, server: Screen(
            render.first_message(server), buttons=[_stop_button(errand.place_id)]
        ),
    )


async def deliver(bot: "CincoBot", errand: Errand) -> None:
    def screen(nudge: Nudge, server: str | None) -> Screen | None:
        if nudge.played:  # while it waited its turn
            return None
        ways = home.own_daily_buttons() if server is None else [_link(nudge)]
        return Screen(render.message(nudge, server), buttons=[*ways, _stop_button(errand.place_id)])

    await _send(bot, errand, screen)


async def _send(
    bot: "CincoBot", errand: Errand, draw: Callable[[Nudge, str | None], Screen | None]
) -> None:
    nudge = await bot.db.read(reminders.nudge, errand.subject_id, bot.clock.now())
    if nudge is None:
        return
    reminder, server = nudge.reminder, bot.get_guild(errand.place_id)
    speak(reminder.locale)
    if not (screen := draw(nudge, server.name if server else None)):
        return
    try:
        channel_id = reminder.channel_id
        if channel_id is None:
            channel_id = (await bot.create_dm(discord.Object(reminder.player_id))).id
            await bot.outbox.pace()
        await send_once(bot, errand, channel_id, screen)
    except discord.Forbidden:  # DMs are closed, or they have left the server
        await bot.db.write(reminders.stop, reminder.place_id, reminder.player_id)
        raise
    await bot.db.write(reminders.opened, reminder, channel_id)


def _link(nudge: Nudge) -> Button:
    path = filter(None, (nudge.reminder.place_id, nudge.channel_id, nudge.card_id))
    return link(_("Go and play"), f"https://discord.com/channels/{'/'.join(map(str, path))}")


def _stop_button(place_id: int) -> Button:
    return stop.button(_("Stop reminders"), place_id)
