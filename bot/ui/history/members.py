"""This module asks Discord who the people in a file are, since few may have played Cinco."""

import asyncio
from contextlib import suppress

import discord

from bot.history.batch import ImportEntry

_MAX_NAMES = 40  # Each takes one of the 120 requests a minute that a shard may send.
_MAX_FOUND = 100  # Discord's limit for one request, which needs no privileged intent
_TIMEOUT = 15  # seconds


async def look_up(guild: discord.Guild, entries: list[ImportEntry]) -> list[ImportEntry]:
    """Return the entries with members found for their names, and names for their bare ids.

    Requests are limited, so the entries with the most results go first.
    """
    found = list(entries)
    order = sorted(range(len(found)), key=lambda index: -found[index].size)
    names = [index for index in order if found[index].player_id is None and found[index].name]
    bare = {id_: i for i in order if (id_ := found[i].player_id) and not found[i].name}
    with suppress(TimeoutError):  # whoever is left can be assigned by hand
        async with asyncio.timeout(_TIMEOUT):
            if ids := list(bare)[:_MAX_FOUND]:
                for member in await guild.query_members(user_ids=ids, limit=len(ids), cache=False):
                    index = bare[member.id]
                    found[index] = found[index]._replace(name=member.display_name)
            for index in names[:_MAX_NAMES]:
                entry = found[index]
                candidates = entry.candidates | await _called(guild, entry.name)
                found[index] = entry._replace(candidates=candidates)
    return found


async def _called(guild: discord.Guild, name: str) -> set[int]:
    starting_so = await guild.query_members(name, limit=_MAX_FOUND, cache=False)
    if len(starting_so) == _MAX_FOUND:  # a namesake may have been left off
        return set()
    return {
        member.id
        for member in starting_so
        if not member.bot
        and name.casefold() in (member.display_name.casefold(), member.name.casefold())
    }
