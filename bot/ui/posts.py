"""Putting one of the bot's own messages in its channel, since interaction tokens expire."""

from typing import TYPE_CHECKING

import discord

from bot.services import posts
from bot.services.errands import Errand
from bot.services.posts import Post
from bot.ui.kit.screen import Screen

if TYPE_CHECKING:
    from bot.client import CincoBot

_GONE = {10008, 50083}  # deleted; in an archived thread


async def publish(
    bot: "CincoBot",
    errand: Errand,
    post: Post,
    screen: Screen,
    *,
    followed: bool = False,
    ping: int | None = None,
) -> None:
    """Send it or edit it. A deleted message comes back only if it is still being `followed`."""
    channel, view = bot.get_partial_messageable(post.channel_id), screen.view(bot.mentions)
    mentions = discord.AllowedMentions.none()
    if post.message_id is None:
        mentions.users = [discord.Object(ping)] if ping else False
        sent = await channel.send(view=view, nonce=errand.nonce, allowed_mentions=mentions)
        await bot.db.write(posts.placed, post, sent.id)
        return
    try:
        await channel.get_partial_message(post.message_id).edit(
            view=view, allowed_mentions=mentions
        )
    except discord.HTTPException as error:
        if error.code not in _GONE:
            raise
        if followed:
            await bot.db.write(posts.lost, post)
