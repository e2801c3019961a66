"""The day's card as a reply that anyone can call up."""

from bot.cogs.channel.screens import recaps
from bot.cogs.channel.screens.cards import front
from bot.cogs.chats import codes, service
from bot.cogs.chats.service import ChatCard
from bot.core.kit import Interaction, answers_only, caller_of, locales, read_in_steps, write
from bot.core.kit.actions import action, button
from bot.core.kit.screen import Button, Part, Screen
from bot.core.screens import refreshing
from bot.messages import _


async def on_menu(interaction: Interaction) -> Part:
    return Part(buttons=[card_button() if answers_only(interaction) else None])


def card_button() -> Button:
    return button(_("Today's card"), "chat-card")


@action("chat-card")
async def call_up(interaction: Interaction) -> None:
    bot, place_id = interaction.client, caller_of(interaction).place_id
    locale = bot.locales.get(place_id) or locales.of_player(interaction)
    days = await write(interaction, service.call_up, locale)
    locales.choose(bot, place_id, locale)
    for day in days:
        await refreshing.send(interaction, codes.CARD, day)


async def live_reply(interaction: Interaction, day: int) -> Screen:
    found = await read_in_steps(interaction, service.day, day)
    if not isinstance(found, ChatCard):
        picture = await recaps.picture(interaction.client, caller_of(interaction).place_id, found)
        return recaps.day_screen(found, picture, card_button())
    card, has_zone = found
    question = _("🕛 The day turns at midnight UTC. Where do you live?")
    screen = await front(interaction.client, card, [] if has_zone else [question])
    label = _("Chat settings") if has_zone else _("Set the time zone")
    return screen.with_buttons(button(label, "chat-settings?"))
