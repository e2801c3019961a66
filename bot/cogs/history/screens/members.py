import asyncio
import time
import unicodedata
from contextlib import suppress

import aiohttp
import discord

from bot.cogs.history.readers.batch import ImportEntry
from bot.cogs.history.readers.results import name_key
from bot.cogs.history.service import importing
from bot.core.kit import Bot
from bot.internals.discord import search_members

_MAX_NAMES = 40  # Each takes a request.
# These are Discord's limits for one request, which needs no privileged intent.
_MAX_IDS, _MAX_FOUND = 100, 1_000
_LONGEST_NAME = 32  # that a member can have
_TIMEOUT = 15  # seconds, after which no more requests are begun
_FAULTS = (OSError, aiohttp.ClientError, discord.HTTPException, discord.RateLimited)


async def look_up(bot: Bot, guild: discord.Guild, entries: list[ImportEntry]) -> list[ImportEntry]:
    """Return the entries with members found for their names, and names for their bare ids.

    Requests are limited, so the entries with the most results go first.
    """
    found = list(entries)
    order = sorted(range(len(found)), key=lambda index: -found[index].size)
    names = [
        index
        for index in order
        if found[index].player_id is None and 0 < len(found[index].name) <= _LONGEST_NAME
    ]
    bare = {id_: i for i in order if (id_ := found[i].player_id) and not found[i].name}
    deadline = time.monotonic() + _TIMEOUT
    with suppress(TimeoutError, *_FAULTS):  # whoever is left can be assigned by hand
        if ids := list(bare)[:_MAX_IDS]:
            async with asyncio.timeout(_TIMEOUT):  # This asks the gateway, and holds no lock.
                for member in await guild.query_members(user_ids=ids, limit=len(ids), cache=False):
                    index = bare[member.id]
                    found[index] = found[index]._replace(name=member.display_name)
        for index in names[:_MAX_NAMES]:
            entry = found[index]
            candidates = entry.candidates | await _called(bot, guild.id, entry.name, deadline)
            found[index] = entry._replace(candidates=candidates)
    return found


async def _called(bot: Bot, server_id: int, name: str, deadline: float) -> set[int]:
    """Return the people in a server who have that nickname, display name or username."""
    found = set()
    for spelling in {name, unicodedata.normalize("NFKC", name)}:
        await _wait_for_turn(bot, deadline)
        # This has no timeout. Cancelled during a global 429, it would leave discord.py's lock held.
        starting_so = await search_members(bot, server_id, spelling, _MAX_FOUND)
        if len(starting_so) == _MAX_FOUND:  # a namesake may have been left off
            return set()
        for member in starting_so:
            user = member["user"]
            names = filter(None, (member.get("nick"), user.get("global_name"), user["username"]))
            if not user.get("bot") and name_key(name) in map(name_key, names):
                found.add(int(user["id"]))
    return found


async def _wait_for_turn(bot: Bot, deadline: float) -> None:
    """Wait until another request may go. Raise TimeoutError if that is after the deadline."""
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    async with asyncio.timeout(left):
        await bot.outbox.pace()


async def match(bot: Bot, server_id: int, entries: list[ImportEntry]) -> list[ImportEntry]:
    """Return the entries with a player for each name that only one member has."""
    if server := bot.get_guild(server_id):
        entries = await look_up(bot, server, entries)
    return await bot.db.read(importing.match, server_id, entries)
