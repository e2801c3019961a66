"""simcord, with its gaps filled. The demo and the tests both start the bot through this."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any
from unittest.mock import patch

import simcord
from simcord import interactions

from bot.client import CincoBot
from bot.engine import Language
from bot.render import themes
from bot.ui.kit.background import BackgroundLoop


@asynccontextmanager
async def simulate(
    bot: CincoBot, start: datetime, *languages: Language
) -> AsyncIterator[simcord.Env]:
    """An environment whose clock reads `start`, and whose application has the languages' tiles."""
    env = simcord.Env(bot, shard_count=1, settle_timeout=30)
    env.backend.bot_user.name = "Cinco"
    env.backend.advance_clock((start - env.now()).total_seconds())
    for name in themes.all_tiles(*languages):
        env.backend.create_application_emoji(name)
    build_payload = interactions.base_payload

    def installed_payload(*args: Any, **kwargs: Any) -> Any:
        """simcord never says who installed the app."""
        record, payload = build_payload(*args, **kwargs)
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
        return record, payload

    sleep = BackgroundLoop.sleep

    async def simulated_sleep(loop: BackgroundLoop, seconds: float) -> None:
        """Tell simcord that this wait is deliberate, or every action would sit it out."""
        await env.external_wait(sleep(loop, seconds), reason="waiting for work")

    with (
        patch.object(interactions, "base_payload", installed_payload),
        patch.object(BackgroundLoop, "sleep", simulated_sleep),
    ):
        await env.start()
        try:
            yield env
        finally:
            await env.shutdown()
