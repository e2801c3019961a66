"""Keeps shared messages up to date, through the channel because interaction tokens expire.

The database says which are stale. Each channel gets one edit at a time and then a pause, so any
number of changes in between become one edit.
"""

import asyncio
import logging
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.services import posts
from bot.services.common.calendar import HOUR
from bot.services.contests.views import ContestView
from bot.services.posts import Post
from bot.terms import State
from bot.ui import contests, recaps
from bot.ui.kit import now

if TYPE_CHECKING:
    from bot.client import CincoBot

log = logging.getLogger(__name__)

_CANNOT_EDIT = {10008, 30046, 50083}  # deleted; edited too often; in an archived thread
_PASSING = (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, OSError)


class Publisher:
    def __init__(self, bot: "CincoBot", pause: float) -> None:
        self._bot = bot
        self._pause = pause
        self._woken = False
        self._sweeping: asyncio.Task[None] | None = None
        self._wanted: set[int] = set()
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def refresh(self, channel_id: int | None) -> None:
        if channel_id is None:
            return
        self._wanted.add(channel_id)
        if channel_id not in self._tasks:
            self._tasks[channel_id] = asyncio.create_task(self._serve(channel_id))

    def wake(self) -> None:
        self._woken = True
        if not self._sweeping or self._sweeping.done():
            self._sweeping = asyncio.create_task(self._sweep())

    async def _sweep(self) -> None:
        while self._woken:
            self._woken = False
            for channel_id in await self._bot.db.read(posts.stale_channels):
                self.refresh(channel_id)

    async def open(self, contest_id: int) -> int | None:
        try:
            return await self._publish(await self._bot.db.read(posts.of_contest, contest_id))
        except _PASSING:
            return 500

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _serve(self, channel_id: int) -> None:
        try:
            while channel_id in self._wanted:
                self._wanted.remove(channel_id)
                while post := await self._bot.db.read(posts.next_stale, channel_id):
                    await self._publish(post)
                    await asyncio.sleep(self._pause)
        except _PASSING as error:  # the post is still stale, so the next sweep tries again
            log.warning("Couldn't reach channel %d: %s", channel_id, type(error).__name__)
        except Exception:
            log.exception("Failed to update a message in channel %d", channel_id)
        finally:
            del self._tasks[channel_id]

    async def _publish(self, post: Post) -> int | None:
        message_id, failure = post.message_id, None
        try:
            message_id = await self._draw(post)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise ConnectionError from error
            failure = error.code or error.status
            log.warning("Can't post in channel %d: %s", post.channel_id, failure)
        await self._bot.db.write(posts.drawn, post, message_id, now=now(), error_code=failure)
        return failure

    async def _draw(self, post: Post) -> int:
        subject = await self._bot.db.read(posts.subject, post)
        screen = (
            contests.post_screen(subject, self._bot.tiles.ready)
            if isinstance(subject, ContestView)
            else recaps.post_screen(subject)
        ).view(self._bot.mentions)
        channel = self._bot.get_partial_messageable(post.channel_id)
        mentions = discord.AllowedMentions.none()
        if post.message_id:
            try:
                message = channel.get_partial_message(post.message_id)
                return (await message.edit(view=screen, allowed_mentions=mentions)).id
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
                if (
                    not isinstance(subject, ContestView)
                    or now() - (subject.closed_at or now()) > HOUR
                ):
                    return post.message_id  # only a game that people are following comes back
        elif isinstance(subject, ContestView) and subject.state == State.INVITED:
            mentions.users = [discord.Object(subject.guest_id or 0)]
        # With the same nonce, Discord drops a repeat sent after a crash.
        nonce = f"{post.id:x}-{post.message_id or 0:x}"
        return (await channel.send(view=screen, nonce=nonce, allowed_mentions=mentions)).id
