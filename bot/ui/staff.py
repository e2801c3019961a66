"""Permission checks. Admins can show our commands to anyone, so hiding them is not enough."""

from collections.abc import Callable

from discord import app_commands

from bot.engine import Refusal
from bot.ui import Interaction
from bot.ui.posts import check_installed


def check_moderator(interaction: Interaction) -> None:
    check_installed(interaction)
    if not interaction.permissions.manage_messages:
        raise Refusal("That needs the Manage Messages permission.")


def check_admin(interaction: Interaction) -> None:
    check_installed(interaction)
    if not interaction.permissions.manage_guild:
        raise Refusal("That needs the Manage Server permission.")


async def passes(check: Callable[[Interaction], None], interaction: Interaction) -> bool:
    """For `interaction_check`, from which only an AppCommandError reaches the error handler."""
    try:
        check(interaction)
    except Refusal as refusal:
        raise app_commands.CheckFailure(str(refusal)) from refusal
    return True
