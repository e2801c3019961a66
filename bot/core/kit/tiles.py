"""Uploading the lettered tiles as application emojis, once their alphabet is played."""

import logging
from collections import deque

import discord

from bot.core import codes, tasks
from bot.core.kit.outbox import Outbox
from bot.core.render import themes
from bot.core.service import scheduling
from bot.core.storage.database import Database
from bot.engine import ENGLISH, Language
from bot.worker import Worker

log = logging.getLogger(__name__)


class TileStore:
    def __init__(self, bot: discord.Client, db: Database, worker: Worker, outbox: Outbox) -> None:
        self.ready = themes.NO_TILES
        self._bot, self._db, self._worker, self._outbox = bot, db, worker, outbox
        self._emojis: dict[str, str] | None = None
        self._wanted = {ENGLISH}
        self._unfinished = deque([ENGLISH])

    async def request_upload(self, language: Language) -> None:
        if language not in self._wanted:
            self._wanted.add(language)
            self._unfinished.append(language)
            await self._db.write(scheduling.schedule, codes.UPLOAD_TILES)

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
        image = await self._worker.submit(tasks.tile, *tiles[name])
        await self._outbox.pace()
        # If the request fails, the tile may be there all the same, so the list is fetched again.
        known, self._emojis = self._emojis, None
        known[name] = str(await bot.create_application_emoji(name=name, image=image))
        self._emojis, self.ready = known, themes.Tiles.from_emojis(known)
        return True
