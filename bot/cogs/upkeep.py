"""What the bot does unasked: deadlines, recaps, tiles, and noticing which servers it is in."""

import logging
import time

import discord
from discord.ext import commands, tasks

from bot.errors import StorageUnavailable
from bot.services import health, upkeep
from bot.services.common.calendar import DAY
from bot.ui import setup
from bot.ui.kit import Bot
from bot.ui.kit.background import BackgroundLoop
from bot.ui.moderation.evidence import Weigher

log = logging.getLogger(__name__)

_TIDY_EVERY = 600  # seconds


class Upkeep(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._offline_shards: set[int] = set()
        self._reconciled = False
        self._due = BackgroundLoop(self._step)
        self._weighing = BackgroundLoop(Weigher(bot).step)
        self._tidied_at = 0
        self._chores = BackgroundLoop(self._notice_chores)

    async def cog_load(self) -> None:
        self._bot.db.on_work = [self._bot.outbox.wake, self._chores.wake]
        self.upload_tiles.start()

    async def cog_unload(self) -> None:
        self._bot.db.on_work = []
        self._due.close()
        self._weighing.close()
        self._chores.close()
        self.tick.cancel()
        self.upload_tiles.cancel()
        self._bot.tiles.close()

    async def _step(self) -> bool:
        try:
            return await self._bot.db.write(upkeep.step, self._bot.clock.now())
        except Exception:
            await self._bot.db.write(upkeep.pass_over)
            raise

    async def _notice_chores(self) -> bool:
        """Most work left by a transaction is for the outbox, and a read is cheaper than a write."""
        if await self._bot.db.read(upkeep.has_chores):
            self._due.wake()
        return False

    def _servers(self) -> dict[int, int | None]:
        """With where to say hello, in any that added the bot while it was briefly off."""
        since = self._bot.clock.now() - DAY
        return {
            server.id: setup.welcome_channel(server)
            if server.me and server.me.joined_at and server.me.joined_at.timestamp() > since
            else None
            for server in self._bot.guilds
        }

    # A loop stops for good at its first exception, so each catches its own.

    @tasks.loop(seconds=health.HEARTBEAT_SECONDS)
    async def tick(self) -> None:
        bot = self._bot
        try:
            # By the host's clock, like the `cinco health` that reads it.
            await bot.db.write(health.beat, int(time.time()), connected=not self._offline_shards)
            if not self._reconciled:
                # `guilds` includes servers in an outage, so only real removals are noted.
                await bot.db.write(upkeep.reconcile, self._servers(), bot.clock.now())
                self._reconciled = True
            if bot.clock.now() >= self._tidied_at + _TIDY_EVERY:
                self._tidied_at = bot.clock.now()
                await bot.db.write(upkeep.tidy, self._tidied_at)
            self._due.wake()
            self._weighing.wake()
            bot.outbox.wake()
        except StorageUnavailable as error:
            log.error("The database failed during scheduled work: %s", error)
        except Exception:
            log.exception("Scheduled work failed")

    @tasks.loop(minutes=5)
    async def upload_tiles(self) -> None:
        self._bot.tiles.wake()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Connected as %s; servers: %d", self._bot.user, len(self._bot.guilds))
        if not self.tick.is_running():
            self.tick.start()
        self._reconciled = False

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._bot.db.write(upkeep.joined, guild.id, setup.welcome_channel(guild))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._bot.db.write(upkeep.removed, guild.id, self._bot.clock.now())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)
