import discord

from bot.cogs.channel.service.cards import Card
from bot.cogs.play.screens.buttons import own_daily_buttons
from bot.cogs.reminders import codes, render, service
from bot.core.kit import Bot, Interaction, answers_only, caller_of, locales, reply, visiting, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_installed
from bot.core.kit.screen import WARNING, Button, Part, Screen, confirmation, link
from bot.core.render import text
from bot.core.screens.posts import send_once
from bot.core.service.outbox import OutboxEntry
from bot.errors import Refusal
from bot.messages import _, set_locale

_CANNOT_DM = (50007, 50278)  # their DMs are closed, or they share no server with the bot


@action("remind")
async def remind(interaction: Interaction, hour: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    if interaction.guild_id:
        check_installed(interaction)
    elif answers_only(interaction):
        raise Refusal("I can't remind you of a group chat. Ask in a server, or in a DM with me.")
    reminder = await write(interaction, service.start, hour, locales.of_player(interaction))
    error_code = await bot.outbox.run_now(reminder.first_dm) if reminder.first_dm else None
    if error_code in _CANNOT_DM:  # `deliver` has stopped the reminder
        advice = _(
            "I couldn't send you a DM. Allow direct messages in this server's privacy settings, "
            "and then try `/remind` again."
        )
        again = button(_("Try again"), "remind", reminder.hour)
        await reply.show_privately(interaction, Screen(advice, buttons=[again], colour=WARNING))
        return
    no_dm_yet = _("Discord didn't let me send you a DM just now, but your reminder is on.")
    hours = {custom_id("remind", each): f"{each:02}:00" for each in range(24)}
    screen = Screen(
        render.confirmation(reminder),
        text.small(no_dm_yet) if error_code else None,
        menus=[menu(_("Hour"), hours, chosen=custom_id("remind", reminder.hour))],
        buttons=[*own_daily_buttons(reminder.games), _stop_button(caller.place_id)],
    )
    await reply.show_privately(interaction, screen)


@action("remind-stop?")
async def ask_stop(interaction: Interaction, place_id: int) -> None:
    question = _("Stop these reminders? I won't DM you on days when you haven't played.")
    yes = button(_("Yes, stop them"), "remind-stop", place_id)
    no = button(_("Keep them"), "remind-keep", place_id)
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("remind-keep")
async def keep(interaction: Interaction, place_id: int) -> None:
    buttons = [*_ways_to_play(interaction, place_id), _stop_button(place_id)]
    await reply.show(interaction, Screen(_("Nothing has changed."), buttons=buttons))


@action("remind-stop")
async def stop(interaction: Interaction, place_id: int) -> None:
    """Stop a reminder. The button names the place, because a press in a DM has no server."""
    await interaction.client.db.write(service.stop, place_id, interaction.user.id)
    buttons = _ways_to_play(interaction, place_id)
    if place_id == caller_of(interaction).place_id:
        news = _("Reminders are off. `/remind` turns them on again.")
        buttons.append(button(_("Remind me"), "remind", None))
    else:
        news = _("Reminders are off. To turn them on again, use `/remind` in that server.")
    await reply.show(interaction, Screen(news, buttons=buttons))


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    """Send a reminder, or the first DM that shows whether reminders will arrive."""
    view = await bot.db.read(service.view, entry.subject_id, bot.clock.now())
    if view is None or (view.played and entry.kind == codes.REMINDER):
        return
    reminder, server = view.reminder, bot.get_guild(entry.place_id)
    set_locale(reminder.locale)
    name, is_first = server.name if server else None, entry.kind == codes.REMINDER_TEST
    ways_to_play = own_daily_buttons(view.games)
    if server:
        here = [visiting.to(server.id, each) for each in ways_to_play]
        ways_to_play = [*here, _link(reminder.place_id, view.channel_id, view.card_id)]
    screen = Screen(
        render.first_message(name) if is_first else render.message(view, name),
        buttons=[*ways_to_play, _stop_button(entry.place_id)],
    )
    try:
        channel_id = reminder.channel_id
        if channel_id is None:
            await bot.outbox.pace_new_dm()
            channel_id = (await bot.create_dm(discord.Object(reminder.player_id))).id
            await bot.outbox.pace()
        number = None if is_first else reminder.place_id + view.day_ends
        await send_once(bot, entry, channel_id, screen, number=number)
    except discord.HTTPException as error:
        if error.code in _CANNOT_DM:
            await bot.db.write(service.stop, reminder.place_id, reminder.player_id)
        raise
    await bot.db.write(service.save_dm_channel, reminder, channel_id)


async def on_card(bot: Bot, card: Card) -> Part:
    is_offered = bot.get_guild(card.place_id)  # and not where the bot can only answer
    return Part(buttons=[button(_("Remind me"), "remind", None) if is_offered else None])


def _ways_to_play(interaction: Interaction, place_id: int) -> list[Button]:
    """Return the dailies' buttons or, in a DM about a server's dailies, a link to that server."""
    return own_daily_buttons() if place_id == caller_of(interaction).place_id else [_link(place_id)]


def _link(server_id: int, channel_id: int | None = None, message_id: int | None = None) -> Button:
    path = filter(None, (server_id, channel_id, message_id))
    return link(_("Go to the server"), f"https://discord.com/channels/{'/'.join(map(str, path))}")


def _stop_button(place_id: int) -> Button:
    return button(_("Stop reminders"), "remind-stop?", place_id)
