"""The jobs that keep the bot itself going."""

import asyncio
import logging
import time
from contextlib import suppress

import aiohttp
import discord

from bot.core import codes
from bot.core.kit import Bot
from bot.core.service import health, scheduling, servers, uptime
from bot.core.service.calendar import DAY, MINUTE
from bot.core.service.scheduling import Job
from bot.core.storage import blocks, jobs, places

_RETRY_SECONDS = 5 * MINUTE

log = logging.getLogger(__name__)


async def heartbeat_step(bot: Bot, job: Job) -> Job:
    # This goes by the host's clock, like the `cinco health` that reads it.
    await bot.db.write(health.record_heartbeat, int(time.time()), connected=not bot.offline_shards)
    if not bot.offline_shards:
        await bot.db.write(uptime.record_online, bot.clock.now())
    bot.limiter.blocked = await bot.db.read(blocks.everyone)  # which another process may change
    if _blocked_servers(bot) and not await bot.db.read(jobs.find, codes.LEAVE_BLOCKED, 0):
        await bot.db.write(scheduling.schedule, codes.LEAVE_BLOCKED)
    return job.again_at(bot.clock.now() + health.HEARTBEAT_SECONDS)


async def leave_blocked_step(bot: Bot, job: Job) -> None:
    for server in _blocked_servers(bot):
        log.info("Leaving server %d, which is blocked", server.id)
        await bot.outbox.pace()
        with suppress(discord.NotFound):
            await server.leave()


def _blocked_servers(bot: Bot) -> list[discord.Guild]:
    return list(filter(None, map(bot.get_guild, bot.limiter.blocked - bot.departed)))


async def sync_servers_step(bot: Bot, job: Job) -> None:
    """Note which servers the bot is in, and welcome any that added it within the last day."""
    now, channels = bot.clock.now(), {}
    # Servers in an outage are listed too, so they don't count as removed.
    for server in bot.guilds:
        is_new = server.me and server.me.joined_at and server.me.joined_at.timestamp() > now - DAY
        if server.id not in bot.departed:
            channels[server.id] = welcome_channel(server) if is_new else None
    joined, removed = await bot.db.write(servers.sync, channels, now)
    if joined or removed:
        log.info(
            "While offline, joined %d servers and was removed from %d", len(joined), len(removed)
        )
    await bot.db.write(places.save_names, {each.id: each.name for each in bot.guilds if each.name})


async def back_up_step(bot: Bot, job: Job) -> Job:
    # A thread will do, since SQLite copies and checks without the GIL.
    await asyncio.to_thread(bot.back_up, bot.clock.now())
    return job.again_at(bot.clock.now() + 10 * MINUTE)


async def upload_tile_step(bot: Bot, job: Job) -> Job | None:
    try:
        return job if await bot.tiles.upload_one() else None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        log.warning("Couldn't upload the letter tiles, and will try again later: %s", error)
        return job.again_at(bot.clock.now() + _RETRY_SECONDS)


def welcome_channel(server: discord.Guild) -> int | None:
    """Return the id of the server's system channel, if the bot may post there."""
    channel = server.system_channel
    if channel is None:
        return None
    allowed = channel.permissions_for(server.me)
    return channel.id if allowed.view_channel and allowed.send_messages else None
