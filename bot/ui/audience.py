"""Whether a reply that would be public may be, where it was asked for."""

import discord

from bot.messages import _
from bot.render import text
from bot.services import admin
from bot.ui.kit import Interaction, reply
from bot.ui.kit.screen import Screen


async def quiet_note(interaction: Interaction) -> str | None:
    """Why not, if the server keeps public replies to its home channel and this isn't that."""
    if interaction.guild_id is None:
        return None
    home_id = await interaction.client.db.read(admin.only_public_channel, interaction.guild_id)
    channel = interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    if home_id in (None, here):
        return None
    return text.small(
        _("Only you can see this. To show everyone, go to <#{channel}>.", channel=home_id)
    )


async def send(interaction: Interaction, screen: Screen) -> bool:
    """In public if that is allowed. Returns whether it was."""
    note = await quiet_note(interaction)
    await reply.send(interaction, screen.with_block(note), public=note is None)
    return note is None
