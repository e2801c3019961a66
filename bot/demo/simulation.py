"""The bot in simcord, a simulated Discord, for both the demo and the tests."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from unittest.mock import patch

import simcord

from bot.client import CincoBot
from bot.core.kit.background import BackgroundLoop
from bot.core.render import themes
from bot.engine import Language
from bot.internals.simcord import guild_install, set_clock, set_up_application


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
    sleep = BackgroundLoop.sleep

    async def simulated_sleep(loop: BackgroundLoop, seconds: float) -> None:
        """Tell simcord that this wait is deliberate, or every action would sit it out."""
        await env.external_wait(sleep(loop, seconds), reason="waiting for work")

    with guild_install(), patch.object(BackgroundLoop, "sleep", simulated_sleep):
        await env.start()
        try:
            yield env
        finally:
            await env.shutdown()
