import asyncio
from contextlib import suppress

import discord

from bot.cogs.history.readers.batch import ImportEntry
from bot.cogs.history.service import importing
from bot.core.kit import Bot
from bot.internals.discord import search_members

_MAX_NAMES = 40  # Each takes a request.
# These are Discord's limits for one request, which needs no privileged intent.
_MAX_IDS, _MAX_FOUND = 100, 1_000
_LONGEST_NAME = 32  # that a member can have
_TIMEOUT = 15  # seconds


async def look_up(
    bot: discord.Client, guild: discord.Guild, entries: list[ImportEntry]
) -> list[ImportEntry]:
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
    with suppress(TimeoutError, discord.HTTPException):  # whoever is left can be assigned by hand
        async with asyncio.timeout(_TIMEOUT):
            if ids := list(bare)[:_MAX_IDS]:
                for member in await guild.query_members(user_ids=ids, limit=len(ids), cache=False):
                    index = bare[member.id]
                    found[index] = found[index]._replace(name=member.display_name)
            for index in names[:_MAX_NAMES]:
                entry = found[index]
                candidates = entry.candidates | await _called(bot, guild.id, entry.name)
                found[index] = entry._replace(candidates=candidates)
    return found


async def _called(bot: discord.Client, server_id: int, name: str) -> set[int]:
    """Return the people in a server who have that nickname, display name or username."""
    starting_so = await search_members(bot, server_id, name, _MAX_FOUND)
    if len(starting_so) == _MAX_FOUND:  # a namesake may have been left off
        return set()
    found = set()
    for member in starting_so:
        user = member["user"]
        names = filter(None, (member.get("nick"), user.get("global_name"), user["username"]))
        if not user.get("bot") and name.casefold() in map(str.casefold, names):
            found.add(int(user["id"]))
    return found


async def match(bot: Bot, server_id: int, entries: list[ImportEntry]) -> list[ImportEntry]:
    """Return the entries with a player for each name that only one member has."""
    if server := bot.get_guild(server_id):
        entries = await look_up(bot, server, entries)
    return await bot.db.read(importing.match, server_id, entries)
