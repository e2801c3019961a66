"""Sending and editing the bot's own channel messages, which outlive any interaction."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord

from bot.core.kit import Bot
from bot.core.kit.bot import OutboxHandler
from bot.core.kit.screen import Screen
from bot.core.service import outbox, posts, restoring
from bot.core.service.outbox import OutboxEntry
from bot.core.service.posts import Post

_MAX_SEARCHES = 3
_CLOCK_MARGIN = 5  # seconds
_DELETED, _ARCHIVED = 10008, 50083
_MAX_SEARCHED = 1000  # messages


async def publish(
    bot: Bot,
    entry: OutboxEntry,
    post: Post,
    screen: Screen,
    *,
    followed: bool = False,
    ping: Sequence[int] = (),
    number: int | None = None,
    record_sent: Callable[[Any, Post, int, OutboxEntry], None] = posts.record_sent,
) -> None:
    """Send a post or edit it. A deleted one comes back only if people are still following it."""
    if post.message_id is None:
        message_id = await send_once(bot, entry, post.channel_id, screen, ping, number=number)
        await bot.db.write(record_sent, post, message_id, entry)
        return
    container_id = None if number is None else _container_id(entry, number)
    try:
        await _edit(bot, message_of(bot, post), screen, container_id)
    except discord.HTTPException as error:
        if error.code == _ARCHIVED or isinstance(error, discord.Forbidden):
            await bot.db.write(outbox.keep_for_later, entry, bot.clock.now())
        if error.code not in (_DELETED, _ARCHIVED):
            raise
        if followed and error.code == _DELETED:
            await bot.db.write(posts.send_again, post, entry)


async def _edit(
    bot: Bot, message: discord.PartialMessage, screen: Screen, container_id: int | None
) -> None:
    view, nobody = screen.view(bot.mentions, container_id), discord.AllowedMentions.none()
    await message.edit(view=view, attachments=screen.files(), allowed_mentions=nobody)


def _container_id(entry: OutboxEntry, number: int | None) -> int:
    mark = entry.nonce if number is None else zlib.crc32(f"{entry.kind} {number}".encode())
    return 1000 + mark % 10**9  # Discord numbers other components from 1


def message_of(bot: Bot, post: Post) -> discord.PartialMessage:
    return bot.get_partial_messageable(post.channel_id).get_partial_message(post.message_id or 0)


async def send_once(
    bot: Bot,
    entry: OutboxEntry,
    channel_id: int,
    screen: Screen,
    ping: Sequence[int] = (),
    *,
    ping_role: int | None = None,
    number: int | None = None,
) -> int:
    """Send a message unless an earlier try did, and return its id.

    Discord drops a repeated nonce for a few minutes only. So after a crash we also look for the
    message in the channel, by the id that we gave its container. A message that is due anyway, such
    as a day's, has a `number`, by which it is found even after a restore.
    """
    channel = bot.get_partial_messageable(channel_id)
    container_id = _container_id(entry, number)
    lost = None if number is None else await bot.db.read(restoring.lost_lately, bot.clock.now())
    for earliest in filter(None, (entry.tried_at, lost)):
        since = datetime.fromtimestamp(earliest - _CLOCK_MARGIN, UTC)
        # The bot may not be allowed to read the channel, and a search that keeps failing must not
        # stop the post for good.
        ignored = discord.Forbidden if entry.failures < _MAX_SEARCHES else discord.HTTPException
        with suppress(ignored):
            async for message in channel.history(after=since, limit=_MAX_SEARCHED):
                ids = [getattr(component, "id", None) for component in message.components]
                if message.author == bot.user and container_id in ids:
                    await bot.outbox.pace()  # What it says may be out of date.
                    await _edit(bot, message, screen, container_id)
                    return message.id
        await bot.outbox.pace()
    await bot.db.write(outbox.record_try, entry, bot.clock.now())
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in ping] or False
    mentions.roles = [discord.Object(ping_role)] if ping_role else False
    view = screen.view(bot.mentions, container_id)
    sent = await channel.send(
        view=view, files=screen.files(), nonce=entry.nonce, allowed_mentions=mentions
    )
    return sent.id


def reaction(emoji: str, *, remove: bool = False) -> OutboxHandler:
    """Return the handler that adds or removes an emoji on the messages that `posts.react` names."""

    async def deliver(bot: Bot, entry: OutboxEntry) -> None:
        if post := await bot.db.read(posts.get, entry.subject_id):
            message = message_of(bot, post)
            try:
                if remove and bot.user:
                    await message.remove_reaction(emoji, bot.user)
                else:
                    await message.add_reaction(emoji)
            except discord.HTTPException as error:
                # The message may have been deleted, or its author may have blocked the bot.
                if error.status not in (400, 403, 404):
                    raise
            await bot.db.write(posts.delete, post)

    return OutboxHandler(deliver, pauses=0.25)


def may_attach(bot: Bot, channel_id: int) -> bool:
    channel = bot.get_channel(channel_id)
    if not (isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me):
        return False
    return channel.permissions_for(channel.guild.me).attach_files
