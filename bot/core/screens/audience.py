"""Making a public reply private where the server's settings call for that."""

import discord

from bot.core.kit import Interaction, reply, visiting
from bot.core.kit.screen import Screen
from bot.core.render import text
from bot.core.service import servers
from bot.messages import _


async def private_reply_note(interaction: Interaction) -> str | None:
    """Return a note on why a reply must be private here, or None if it may be public."""
    if visiting.visited(interaction):
        return text.small(_("Only you can see this. To show everyone, go to the server."))
    if interaction.guild_id is None:
        return None
    if not reply.can_be_public(interaction):  # Discord would make it private, and report no error
        return text.small(
            _("Only you can see this. This server doesn't let apps that you added post here.")
        )
    home_id = await interaction.client.db.read(servers.only_public_channel, interaction.guild_id)
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if home_id in (None, interaction.channel_id, parent_id):
        return None
    return text.small(
        _("Only you can see this. To show everyone, go to <#{channel}>.", channel=home_id)
    )


async def send(interaction: Interaction, screen: Screen) -> bool:
    """Reply in public if that is allowed here, or else privately. Return whether it was public."""
    note = await private_reply_note(interaction)
    await reply.send(interaction, screen.with_block(note), public=note is None)
    return note is None
