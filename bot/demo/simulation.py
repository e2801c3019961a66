"""This module starts the bot in simcord, a simulated Discord, for both the demo and the tests."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime

import simcord

from bot.client import CincoBot
from bot.engine import Language
from bot.internals.simcord import guild_install, set_clock, set_up_application
from bot.render import themes


@asynccontextmanager
async def simulate(
    bot: CincoBot, start: datetime, *languages: Language
) -> AsyncIterator[simcord.Env]:
    """Run the bot in a simulated Discord whose clock reads `start`.

    The application already has the tile emoji of the given languages.
    """
    env = simcord.Env(bot, shard_count=1, settle_timeout=30)
    set_up_application(env, "Cinco", themes.all_tiles(*languages))
    set_clock(env, start.timestamp())
    with guild_install():
        await env.start()
        try:
            yield env
        finally:
            await env.shutdown()
