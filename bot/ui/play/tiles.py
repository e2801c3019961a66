"""This module uploads the lettered tiles as application emojis, once their alphabet is played."""

import logging
from collections import deque

import aiohttp
import discord

from bot.engine import ENGLISH, Language
from bot.enums import JobKind
from bot.render import themes
from bot.services.common import scheduling
from bot.services.common.calendar import MINUTE
from bot.services.common.scheduling import Job
from bot.ui.kit import Bot
from bot.worker import tasks

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5 * MINUTE


class TileStore:
    def __init__(self, bot: Bot) -> None:
        self.ready = themes.NO_TILES
        self._bot = bot
        self._emojis: dict[str, str] | None = None
        self._wanted = {ENGLISH}
        self._unfinished = deque([ENGLISH])

    async def request_upload(self, language: Language) -> None:
        if language not in self._wanted:
            self._wanted.add(language)
            self._unfinished.append(language)
            await self._bot.db.write(scheduling.schedule, JobKind.UPLOAD_TILES)

    async def upload_one(self) -> bool:
        """Upload a tile that Discord's list of emojis lacks. Return False if there is none."""
        bot = self._bot
        if self._emojis is None:
            self._emojis = {each.name: str(each) for each in await bot.fetch_application_emojis()}
            self.ready = themes.Tiles.from_emojis(self._emojis)
        while self._unfinished:
            tiles = themes.all_tiles(self._unfinished[0])
            if name := next((name for name in tiles if name not in self._emojis), None):
                break
            self._unfinished.popleft()
        else:
            return False
        self._unfinished.rotate(-1)  # so that one refused tile holds back no other alphabet
        image = await bot.worker.submit(tasks.tile, *tiles[name])
        await bot.outbox.pace()
        # If the request fails, the tile may be there all the same, so the list is fetched again.
        known, self._emojis = self._emojis, None
        known[name] = str(await bot.create_application_emoji(name=name, image=image))
        self._emojis, self.ready = known, themes.Tiles.from_emojis(known)
        return True


async def upload_step(bot: Bot, job: Job) -> Job | None:
    try:
        return job if await bot.tiles.upload_one() else None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        log.warning("Couldn't upload the letter tiles, and will try again later: %s", error)
        return job.again_at(bot.clock.now() + _RETRY_SECONDS)
