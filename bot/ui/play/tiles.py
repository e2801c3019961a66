"""The lettered tiles, kept as application emojis."""

import logging
from typing import TYPE_CHECKING

from bot.render import themes
from bot.worker import jobs

if TYPE_CHECKING:
    from bot.client import CincoBot

log = logging.getLogger(__name__)


class TileStore:
    def __init__(self) -> None:
        self.ready: themes.Tiles = {}

    async def upload_missing(self, bot: "CincoBot") -> None:
        """Discord's own list is the record of progress, so this resumes wherever it stopped."""
        emojis = {emoji.name: str(emoji) for emoji in await bot.fetch_application_emojis()}
        self.ready = themes.complete_sets(emojis)
        missing = {name: tile for name, tile in themes.all_tiles().items() if name not in emojis}
        if missing:
            log.info("Uploading %d letter tiles; boards use squares until then", len(missing))
        for name, (letter, style) in missing.items():
            image = await bot.worker.in_turn(jobs.tile, letter, style)
            await bot.outbox.pace()
            emojis[name] = str(await bot.create_application_emoji(name=name, image=image))
            self.ready = themes.complete_sets(emojis)
