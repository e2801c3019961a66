"""The few requests for which discord.py has no documented method."""

from typing import Any, cast

import discord
from discord.http import Route


def silence_voice_warnings() -> None:
    """Stop the warnings that voice libraries are missing, since Cinco has no use for voice."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def api_url(path: str) -> str:
    """Return a REST address. The clock needs a response's headers, which discord.py drops."""
    return Route("GET", path).url


async def fetch_commands(bot: discord.Client) -> list[Any]:
    """Return the global commands as JSON, since `AppCommand` drops their versions."""
    return await bot.http.get_global_commands(cast(int, bot.application_id))


async def overwrite_commands(bot: discord.Client, commands: list[Any]) -> list[Any]:
    """Replace the global commands. `tree.sync` would leave out an Activity's Entry Point."""
    return await bot.http.bulk_upsert_global_commands(cast(int, bot.application_id), commands)


async def search_members(bot: discord.Client, server_id: int, start: str, limit: int) -> list[Any]:
    """Return the members whose username or nickname starts so, as JSON.

    `Guild.query_members` asks the gateway, for which Discord promises to search usernames only.
    """
    route = Route("GET", "/guilds/{guild_id}/members/search", guild_id=server_id)
    return cast(list[Any], await bot.http.request(route, params={"query": start, "limit": limit}))


async def set_role(
    bot: discord.Client, server_id: int, user_id: int, role_id: int, *, held: bool, reason: str
) -> None:
    """Give or take a role by ids. Without the members intent there is no `Member` to ask."""
    change = bot.http.add_role if held else bot.http.remove_role
    await change(server_id, user_id, role_id, reason=reason)


async def fetch_avatar(bot: discord.Client, user_id: int, key: str) -> bytes:
    """Download a small avatar by its hash. An `Asset` can be had only from a `User`."""
    return await bot.http.get_from_cdn(f"{discord.Asset.BASE}/avatars/{user_id}/{key}.png?size=128")
