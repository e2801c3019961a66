"""Having the worker draw a picture, and fetching the avatars that go in one."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import TypeVarTuple

import aiohttp
import discord

from bot.core.kit.bot import Bot
from bot.core.kit.screen import Attachment
from bot.internals.discord import fetch_avatar
from bot.worker import Busy

Args = TypeVarTuple("Args")

_AVATAR_SECONDS = 1.5
_AVATARS_AT_ONCE = 6
_MAX_AVATARS = 100  # In a picture of more players, they are too small to tell apart.
_MAX_ALT_TEXT = 1024


async def drawn(
    bot: Bot, asker_id: int, alt_text: str, task: Callable[[*Args], bytes], *args: *Args
) -> Attachment | None:
    """Return a task's picture, or None if the worker is busy and text must do."""
    try:
        content = await bot.worker.run(asker_id, task, *args)
    except Busy:
        return None
    return Attachment(f"{task.__name__}.png", content, alt_text[:_MAX_ALT_TEXT])


async def avatars(bot: Bot, hashes: Iterable[tuple[int, str | None]]) -> dict[int, bytes]:
    """Return the avatars that arrive quickly, by their players' ids."""
    found: dict[int, bytes] = {}
    wanted = islice({id_: key for id_, key in hashes if key}.items(), _MAX_AVATARS)

    async def fetch_some() -> None:
        for player_id, key in wanted:
            with suppress(discord.HTTPException, aiohttp.ClientError):
                found[player_id] = await fetch_avatar(bot, player_id, key)

    with suppress(TimeoutError):
        async with asyncio.timeout(_AVATAR_SECONDS):
            await asyncio.gather(*(fetch_some() for _ in range(_AVATARS_AT_ONCE)))
    return found
