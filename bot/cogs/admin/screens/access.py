"""Letting features catch up when a server's channels, roles or permissions change."""

from collections.abc import Awaitable, Callable

import discord

from bot.cogs.admin.service import settings
from bot.core.kit import Bot
from bot.core.seams import Seam

# Each is given the server, and the kinds of outbox entry that it refused for want of a permission.
ACCESS_CHANGED: Seam[Callable[[Bot, discord.Guild, set[str]], Awaitable[None]]] = Seam()


async def announce(bot: Bot, server: discord.Guild) -> None:
    """Tell the features, and drop the warning about each post whose channel is open again."""
    forbidden = await bot.db.read(settings.forbidden, server.id)
    for listener in ACCESS_CHANGED:
        await listener(bot, server, set(forbidden))
    for kind, channel_id in forbidden.items():
        if can_post(server.get_channel_or_thread(channel_id or 0)):
            await bot.db.write(settings.forget_refusal, server.id, kind)


def is_loaded(server: discord.Guild) -> bool:
    """Return False for the stub of a server in an outage, which seems to have no channels."""
    return not server.unavailable and server.me is not None


def can_post(channel: object) -> bool:
    if not (isinstance(channel, discord.TextChannel | discord.Thread) and is_loaded(channel.guild)):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    is_thread = isinstance(channel, discord.Thread)
    return allowed.send_messages_in_threads if is_thread else allowed.send_messages
