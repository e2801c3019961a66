"""The jobs that keep the bot itself going."""

import asyncio
import time

import aiohttp
import discord

from bot.core.kit import Bot
from bot.core.kit.tiles import log
from bot.core.service import health, servers, uptime
from bot.core.service.calendar import DAY, MINUTE
from bot.core.service.scheduling import Job

_RETRY_SECONDS = 5 * MINUTE


async def heartbeat_step(bot: Bot, job: Job) -> Job:
    # This goes by the host's clock, like the `cinco health` that reads it.
    await bot.db.write(health.record_heartbeat, int(time.time()), connected=not bot.offline_shards)
    if not bot.offline_shards:
        await bot.db.write(uptime.record_online, bot.clock.now())
    return job.again_at(bot.clock.now() + health.HEARTBEAT_SECONDS)


async def sync_servers_step(bot: Bot, job: Job) -> None:
    """Note which servers the bot is in, and welcome any that added it within the last day."""
    now, channels = bot.clock.now(), {}
    # Servers in an outage are listed too, so they don't count as removed.
    for server in bot.guilds:
        is_new = server.me and server.me.joined_at and server.me.joined_at.timestamp() > now - DAY
        if server.id not in bot.departed:
            channels[server.id] = welcome_channel(server) if is_new else None
    await bot.db.write(servers.sync, channels, now)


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
