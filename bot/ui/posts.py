"""Putting one of the bot's own messages in its channel, since interaction tokens expire."""

import discord

from bot.services import posts
from bot.services.outbox import OutboxEntry
from bot.services.posts import Post
from bot.ui.kit import Bot
from bot.ui.kit.screen import Screen

_GONE = {10008, 50083}  # deleted; in an archived thread


async def publish(
    bot: Bot,
    entry: OutboxEntry,
    post: Post,
    screen: Screen,
    *,
    followed: bool = False,
    ping: int | None = None,
) -> None:
    """Send it or edit it. A deleted message comes back only if it is still being `followed`."""
    if post.message_id is None:
        await bot.db.write(
            posts.record_sent, post, await send_once(bot, entry, post.channel_id, screen, ping)
        )
        return
    message = bot.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
    try:
        await message.edit(
            view=screen.view(bot.mentions), allowed_mentions=discord.AllowedMentions.none()
        )
    except discord.HTTPException as error:
        if error.code not in _GONE:
            raise
        if followed:
            await bot.db.write(posts.send_again, post)


async def send_once(
    bot: Bot, entry: OutboxEntry, channel_id: int, screen: Screen, ping: int | None = None
) -> int:
    """Returns the message's id."""
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(ping)] if ping else False
    channel, view = bot.get_partial_messageable(channel_id), screen.view(bot.mentions)
    return (await channel.send(view=view, nonce=entry.nonce, allowed_mentions=mentions)).id
