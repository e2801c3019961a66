"""This module answers a failed interaction privately and plainly, and logs the details."""

import logging

import aiohttp
import discord
from discord import app_commands

from bot.errors import Refusal, StorageUnavailable
from bot.messages import _
from bot.services.play.active_game import NoGame
from bot.ui.buttons import menu_button, start_buttons
from bot.ui.kit import Interaction, reply
from bot.ui.kit.screen import WARNING, Screen

log = logging.getLogger(__name__)

_UNANSWERABLE = {10015, 10062, 40060, 50027}  # too late, or answered already
_NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.HTTPException)


async def report(interaction: Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    request = interaction.command.qualified_name if interaction.command else "a button"
    message = _("Something went wrong on my side. `/board` shows where your game stands.")
    match error:
        case Refusal() | app_commands.CheckFailure():
            message = str(error)
        case discord.HTTPException() if error.code in _UNANSWERABLE:
            log.warning("Couldn't answer %s: %s", request, error)
            await reply.stop_deferral_timer(interaction)
            return
        case _ if _is_discords_fault(error):
            log.warning("Discord failed during %s: %s", request, type(error).__name__)
        case StorageUnavailable():
            log.error("The database failed during %s: %s", request, error)
            message = _("I can't use my database just now, so nothing changed. Try again shortly.")
        case app_commands.TransformerError():
            log.warning("Couldn't read an option of %s", request)
            message = _("I couldn't read one of those options. Pick it from the list.")
        case _:
            log.error("Failed to handle %s", request, exc_info=error)
    ways_on = start_buttons() if isinstance(error, NoGame) else [menu_button()]
    try:
        await reply.send(interaction, Screen(message, buttons=ways_on, colour=WARNING))
    except _NETWORK_ERRORS as second:
        log.warning("Couldn't report a failure of %s: %s", request, type(second).__name__)


def _is_discords_fault(error: BaseException) -> bool:
    """Return whether Discord was down, unreachable or rate-limiting us, which is no bug of ours."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | ConnectionError)
