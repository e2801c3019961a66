"""Checking what the bot may do with a channel's chat, and saying how to allow more."""

import discord

from bot.core.kit import Interaction
from bot.core.kit.permissions import invite_link
from bot.core.kit.screen import Button, link
from bot.core.render import text
from bot.errors import Refusal
from bot.messages import _


def switch_note(interaction: Interaction) -> str | None:
    """Say where the switch for reading chat is, unless it is on."""
    if interaction.client.reads_chat:
        return None
    return text.small(
        _(
            "I can't read messages yet. Whoever runs me can turn on **Message Content Intent**, "
            "under Bot in Discord's developer portal, and then restart me."
        )
    )


def is_from_person(message: discord.Message) -> bool:
    """Return whether a message is somebody's own words, and not a bot's or a notice."""
    is_ordinary = message.type in (discord.MessageType.default, discord.MessageType.reply)
    return is_ordinary and not (message.author.bot or message.webhook_id)


def can_react(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.add_reactions and allowed.read_message_history


def permissions_link(interaction: Interaction) -> Button:
    more = {"add_reactions": True, "read_message_history": True}
    return link(
        _("Add permissions"), invite_link(interaction.application_id, interaction.guild, **more)
    )


def missing_permissions(channel_id: int) -> str:
    return text.warning(
        _("I need Read Message History and Add Reactions in <#{channel}>.", channel=channel_id)
    )


def text_channel(interaction: Interaction, channel_id: int) -> discord.TextChannel:
    """Return a text channel that both the admin and the bot can see, or refuse."""
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("That needs a text channel, and not a thread or a voice channel.")
    assert isinstance(interaction.user, discord.Member)
    if not all(
        channel.permissions_for(who).view_channel for who in (interaction.user, channel.guild.me)
    ):
        raise Refusal("You and I both need to be able to see <#{channel}>.", channel=channel_id)
    return channel
