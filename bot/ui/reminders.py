"""This module lets a player ask for reminders and stop them, and sends the DMs."""

import discord

from bot.enums import OutboxKind
from bot.errors import Refusal
from bot.messages import _, set_locale
from bot.render import reminders as render
from bot.services import reminders
from bot.services.outbox import UNREACHABLE, OutboxEntry
from bot.services.reminders import ReminderView
from bot.ui.buttons import own_daily_buttons
from bot.ui.kit import Bot, Interaction, caller_of, locales, reply, write
from bot.ui.kit.actions import action, button, custom_id, menu
from bot.ui.kit.permissions import check_installed
from bot.ui.kit.screen import Button, Screen, link
from bot.ui.posts import send_once


@action("remind")
async def remind(interaction: Interaction, hour: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    if interaction.guild_id:
        check_installed(interaction)
    reminder = await write(interaction, reminders.start, hour, locales.of_player(interaction))
    # If Discord is unreachable, the outbox tries again by itself.
    if reminder.first_dm and await bot.outbox.run_now(reminder.first_dm) not in (None, UNREACHABLE):
        await bot.db.write(reminders.stop, caller.place_id, caller.id)
        raise Refusal(
            "I couldn't send you a DM. Allow direct messages in this server's privacy settings, "
            "and then try `/remind` again."
        )
    hours = {custom_id("remind", each): f"{each:02}:00" for each in range(24)}
    screen = Screen(
        render.confirmation(reminder),
        menus=[menu(_("Hour"), hours, chosen=custom_id("remind", reminder.hour))],
        buttons=[_stop_button(caller.place_id)],
    )
    await reply.show_privately(interaction, screen)


@action("remind-stop")
async def stop(interaction: Interaction, place_id: int) -> None:
    """Stop a reminder. The button names the place, because a press in a DM has no server."""
    await interaction.client.db.write(reminders.stop, place_id, interaction.user.id)
    await reply.show(interaction, Screen(_("Reminders are off. `/remind` turns them on again.")))


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    """Send a reminder, or the first DM that shows whether reminders will arrive."""
    view = await bot.db.read(reminders.view, entry.subject_id, bot.clock.now())
    if view is None or (view.played and entry.kind == OutboxKind.REMINDER):
        return
    reminder, server = view.reminder, bot.get_guild(entry.place_id)
    set_locale(reminder.locale)
    name, stop_button = server.name if server else None, _stop_button(entry.place_id)
    screen = Screen(render.first_message(name), buttons=[stop_button])
    if entry.kind == OutboxKind.REMINDER:
        ways_to_play = [_link(view)] if server else own_daily_buttons()
        screen = Screen(render.message(view, name), buttons=[*ways_to_play, stop_button])
    try:
        channel_id = reminder.channel_id
        if channel_id is None:
            channel_id = (await bot.create_dm(discord.Object(reminder.player_id))).id
            await bot.outbox.pace()
        await send_once(bot, entry, channel_id, screen)
    except discord.Forbidden:  # DMs are closed, or they have left the server
        await bot.db.write(reminders.stop, reminder.place_id, reminder.player_id)
        raise
    await bot.db.write(reminders.save_dm_channel, reminder, channel_id)


def _link(view: ReminderView) -> Button:
    path = filter(None, (view.reminder.place_id, view.channel_id, view.card_id))
    return link(_("Go and play"), f"https://discord.com/channels/{'/'.join(map(str, path))}")


def _stop_button(place_id: int) -> Button:
    return button(_("Stop reminders"), "remind-stop", place_id)
