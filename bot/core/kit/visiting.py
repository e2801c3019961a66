"""Playing a server's games from one's DM with the bot.

Every component of such a reply ends in `@` and the server's id, so an old message always means the
place that it names. Each press checks that its sender is still a member there.
"""

import re
import time
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

import discord
from discord import ui

from bot.core.kit import VISITOR, Bot, Interaction, caller_of, in_dm
from bot.core.kit.requests import custom_id_of
from bot.core.kit.screen import Button
from bot.core.storage import dm_places
from bot.errors import Refusal

FOLLOWS_BOARD = {"follows board": True}  # the `extras` of a command that is about the current game
_SUFFIX = re.compile(r"@(\d+)$")
_TRUSTED_SECONDS = 30
_MAX_SERVERS = 5


class _Checked(NamedTuple):
    member: discord.Member | None
    at: float


class _Members(dict[tuple[int, int], _Checked]):
    """What Discord said lately of each server and player, oldest first."""


def split(custom_id: str) -> tuple[str, int]:
    """Return a custom id without its server, and that server's id or else 0."""
    found = _SUFFIX.search(custom_id)
    return (custom_id[: found.start()], int(found[1])) if found else (custom_id, 0)


def to(server_id: int, button: Button) -> Button:
    """Make a button act in a server, or with 0 in the player's own place."""
    button.custom_id = f"{button.custom_id}@{server_id}"
    return button


def visited(interaction: Interaction) -> discord.Guild | None:
    visitor = interaction.extras.get(VISITOR)
    return visitor.guild if visitor else None


def bind(interaction: Interaction, items: Iterable[object]) -> None:
    """Make a reply's buttons, menus or form act in the server that is being visited."""
    if not (server := visited(interaction)):
        return

    def bound(custom_id: str) -> str:
        return custom_id if _SUFFIX.search(custom_id) else f"{custom_id}@{server.id}"

    for item in items:
        if isinstance(item, ui.Select):
            for option in item.options:
                option.value = bound(option.value)
        elif isinstance(item, ui.Button | ui.Modal) and item.custom_id:
            item.custom_id = bound(item.custom_id)


async def arrive(interaction: Interaction) -> None:
    """Take the sender to the server that their press names, or that their last board is from."""
    if not in_dm(interaction):
        return
    bot, data, server_id = interaction.client, cast(dict[str, Any], interaction.data), 0
    if "custom_id" in data:
        server_id = split(custom_id_of(interaction))[1]
    elif interaction.command and interaction.command.extras == FOLLOWS_BOARD:
        server_id = await bot.db.read(dm_places.get, interaction.user.id)
    if server_id:
        if not (member := await _member(bot, server_id, interaction.user.id)):
            raise Refusal("That is from a server that you or I have left.")
        enter(interaction, member)


def enter(interaction: Interaction, member: discord.Member) -> None:
    interaction.extras[VISITOR] = member


async def memberships(interaction: Interaction) -> list[discord.Member]:
    """Return the sender of a DM as a member of each server where they play, the latest first."""
    bot, caller = interaction.client, caller_of(interaction)
    if not caller.in_dm:
        return []
    server_ids = await bot.db.read(dm_places.servers_of, caller.id, _MAX_SERVERS)
    return [each for id_ in server_ids if (each := await _member(bot, id_, caller.id))]


async def _member(bot: Bot, server_id: int, player_id: int) -> discord.Member | None:
    recent, now, key = bot.memory(_Members), time.monotonic(), (server_id, player_id)
    while recent and recent[oldest := next(iter(recent))].at < now - _TRUSTED_SECONDS:
        del recent[oldest]
    if not (server := bot.get_guild(server_id)):
        return None
    if key not in recent:
        await bot.outbox.pace()
        try:
            recent[key] = _Checked(await server.fetch_member(player_id), now)
        except discord.NotFound:
            recent[key] = _Checked(None, now)
    return recent[key].member
