"""The lettered tiles, kept as application emojis. An alphabet's are uploaded when it is played."""

import logging
from collections import deque

from bot.engine import ENGLISH, Language
from bot.render import themes
from bot.ui.kit import Bot
from bot.ui.kit.background import BackgroundLoop
from bot.worker import tasks

log = logging.getLogger(__name__)


class TileStore:
    def __init__(self, bot: Bot) -> None:
        self.ready = themes.NO_TILES
        self._bot = bot
        self._emojis: dict[str, str] | None = None
        self._wanted = {ENGLISH}
        self._unfinished = deque([ENGLISH])
        self._drain = BackgroundLoop(self._step)
        self.wake, self.close = self._drain.wake, self._drain.close

    def want(self, language: Language) -> None:
        if language not in self._wanted:
            self._wanted.add(language)
            self._unfinished.append(language)
            self.wake()

    async def _step(self) -> bool:
        try:
            if self._unfinished:
                await self._upload_one()
        except Exception as error:
            log.warning("Couldn't upload the letter tiles, and will try again later: %s", error)
            self._emojis = None
            self._unfinished.rotate(-1)  # one refused tile must not hold back the other alphabets
            return False
        return bool(self._unfinished)

    async def _upload_one(self) -> None:
        """Alphabets take turns. Discord's own list is the record of progress."""
        bot = self._bot
        if self._emojis is None:
            self._emojis = {
                emoji.name: str(emoji) for emoji in await bot.fetch_application_emojis()
            }
            self.ready = themes.Tiles.among(self._emojis)
        tiles = themes.all_tiles(self._unfinished[0])
        name = next((name for name in tiles if name not in self._emojis), None)
        if name is None:
            self._unfinished.popleft()
            return
        image = await bot.worker.submit(tasks.tile, *tiles[name])
        await bot.outbox.pace()
        self._emojis[name] = str(await bot.create_application_emoji(name=name, image=image))
        self.ready = themes.Tiles.among(self._emojis)
        self._unfinished.rotate(-1)
