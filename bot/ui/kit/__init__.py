"""The machinery of screens, buttons and replies. It knows no feature."""

from typing import TYPE_CHECKING, TypeAlias

import discord

from bot.services import Caller

if TYPE_CHECKING:
    from bot.client import CincoBot

Interaction: TypeAlias = "discord.Interaction[CincoBot]"


def caller_of(interaction: Interaction) -> Caller:
    user = interaction.user
    return Caller(
        id=user.id,
        name=user.display_name,
        place_id=interaction.guild_id or user.id,
        channel_id=interaction.channel_id or 0,
        now=int(interaction.created_at.timestamp()),
        interaction_id=interaction.id,
        moderator=interaction.permissions.manage_messages,
    )
