"""Keeping Discord's list of commands the same as ours."""

import hashlib
import logging
from typing import Any

import discord
import orjson
from discord import app_commands

from bot.core.kit import Bot
from bot.core.service import health
from bot.errors import HostError
from bot.internals.discord import fetch_commands, overwrite_commands
from bot.messages import translations

log = logging.getLogger(__name__)

_ENTRY_POINT = 4  # the command that switching Activities on creates


def check_installable(application: discord.AppInfo) -> None:
    if application.user_integration_config and not application.guild_integration_config:
        raise HostError("Switch on Guild Install, under Installation in the developer portal.")


async def register(bot: Bot) -> dict[str, str]:
    """Upload the commands if they have changed. Return each one's mention, by its full name."""
    assert bot.application
    check_installable(bot.application)
    # Discord rejects user-install commands unless the portal has that switched on.
    for_users = bool(bot.application.user_integration_config)
    bot.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_users)
    bot.tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=for_users
    )
    ours: list[Any] = [
        _translated(command.to_dict(bot.tree)) for command in bot.tree.get_commands()
    ]
    theirs: list[Any] = await fetch_commands(bot)
    if _digest(ours, theirs) != await bot.db.read(health.synced_commands):
        # Discord refuses a list that leaves the Entry Point out.
        kept = [command for command in theirs if command.get("type") == _ENTRY_POINT]
        theirs = await overwrite_commands(bot, ours + kept)
        await bot.db.write(health.record_sync, _digest(ours, theirs))
        log.info("Synced %d commands", len(ours))
    ids = {command["name"]: command["id"] for command in theirs}
    names = (command.qualified_name for command in bot.tree.walk_commands())
    return {name: f"</{name}:{ids[name.split()[0]]}>" for name in names if name.split()[0] in ids}


def _translated(part: dict[str, Any]) -> dict[str, Any]:
    """Add every language's descriptions to a command or an option. Names stay English."""
    if localised := part.get("description") and translations(part["description"]):
        part["description_localizations"] = localised
    for option in part.get("options", ()):
        _translated(option)
    return part


def _digest(ours: list[Any], theirs: list[Any]) -> str:
    """Hash our commands with Discord's versions of them, which change at anyone's edit."""
    versions = sorted((str(command["id"]), str(command.get("version"))) for command in theirs)
    return hashlib.sha256(orjson.dumps([ours, versions])).hexdigest()
