"""What an interaction asks for, in terms that name no player, place or word."""

from typing import Any, cast

import discord

FAILED = "failed"  # in the `extras` of an interaction that met a fault, and not just a refusal


def custom_id_of(interaction: discord.Interaction) -> str:
    """Return a press's custom id. A menu has it in the chosen value."""
    data = cast(dict[str, Any], interaction.data)
    return str((data.get("values") or [data.get("custom_id", "")])[0])


def name_of(interaction: discord.Interaction) -> str:
    """Return the command's full name with its slash, or the action's name."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    return custom_id_of(interaction).partition("@")[0].partition(":")[0]
