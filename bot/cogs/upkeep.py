"""What the bot does unasked: deadlines, recaps, tiles, and noticing which servers it is in."""

import logging
from typing import TYPE_CHECKING

import discord
from discord.ext import commands, tasks

from bot.errors import StorageUnavailable
from bot.services import health, recaps, upkeep
from bot.ui.kit import now

if TYPE_CHECKING:
    from bot.client import CincoBot

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: "CincoBot") -> None:
        self._bot = bot
        self._offline_shards: set[int] = set()

    async def cog_load(self) -> None:
        self.upload_tiles.start()

    async def cog_unload(self) -> None:
        self.tick.cancel()
        self.upload_tiles.cancel()

    # A loop stops for good at its first exception, so each catches its own.

    @tasks.loop(seconds=health.HEARTBEAT_SECONDS)
    async def tick(self) -> None:
        db = self._bot.db
        try:
            await db.write(health.beat, now(), connected=not self._offline_shards)
            await db.write(recaps.queue_due, now())
            for _ in range(200):  # the rest can wait for the next tick
                if not await db.write(upkeep.step, now()):
                    break
            self._bot.publisher.wake()
        except StorageUnavailable as error:
            log.error("The database failed during scheduled work: %s", error)
        except Exception:
            log.exception("Scheduled work failed")

    @tasks.loop(minutes=30)
    async def upload_tiles(self) -> None:
        try:
            await self._bot.tiles.upload_missing(self._bot)
        except Exception as error:
            log.warning("Couldn't upload the letter tiles, and will try again later: %s", error)
        else:
            self.upload_tiles.stop()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Connected as %s; servers: %d", self._bot.user, len(self._bot.guilds))
        if not self.tick.is_running():
            self.tick.start()
        # `guilds` includes servers that are in an outage, so only real removals are noted.
        await self._bot.db.write(upkeep.reconcile, [guild.id for guild in self._bot.guilds], now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._bot.db.write(upkeep.joined, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._bot.db.write(upkeep.removed, guild.id, now())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)
