"""Answering a failed interaction privately and plainly, and logging the details."""

import logging
import secrets
from collections.abc import Callable

import aiohttp
import discord
from discord import app_commands

from bot.core.kit import Interaction, deferral, forms, reply
from bot.core.kit.actions import ACTIONS, button, known_name, menu_button
from bot.core.kit.permissions import check_admin, check_staff
from bot.core.kit.requests import FAILED
from bot.core.kit.screen import WARNING, Button, Screen
from bot.core.render import text
from bot.core.seams import Seam
from bot.core.service.games.active_game import NoGame
from bot.errors import Refusal, StorageUnavailable
from bot.messages import _

log = logging.getLogger(__name__)

_UNANSWERABLE = {10015, 10062, 40060, 50027}  # too late, or answered already
_NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.HTTPException)

# The buttons that start a game, for a player who has none.
WAYS_TO_START: Seam[Callable[[], list[Button]]] = Seam()


async def report(interaction: Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    request = known_name(interaction)
    interaction.extras[FAILED] = not isinstance(error, Refusal | app_commands.CheckFailure)
    message = _("Something went wrong on my side. `/board` shows where your game stands.")
    match error:
        case Refusal() | app_commands.CheckFailure():
            message = str(error)
        case discord.HTTPException() if error.code in _UNANSWERABLE:
            log.warning("Couldn't answer %s: %s", request, error)
            await deferral.stop_timer(interaction)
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
            code = secrets.token_hex(3)
            log.error("Failed to handle %s (error code %s)", request, code, exc_info=error)
            note = _("Error code `{code}`, for whoever runs me.", code=code)
            message = text.lines(message, text.small(note))
    ways_on = [_try_again(interaction) or menu_button()]
    if isinstance(error, NoGame):
        ways_on[:0] = [each for offer in WAYS_TO_START for each in offer()]
    try:
        await reply.send(interaction, Screen(message, buttons=ways_on, colour=WARNING))
    except _NETWORK_ERRORS as second:
        log.warning("Couldn't report a failure of %s: %s", request, type(second).__name__)


def _try_again(interaction: Interaction) -> Button | None:
    """Return a button that reopens an admin's form. The action `name?` opens the form `name`."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return None
    name, *arguments = forms.submitted_id(interaction).split(":")
    opener = f"{name}?"
    if opener not in ACTIONS or ACTIONS[opener].check not in (check_admin, check_staff):
        return None
    forms.keep_answers(interaction)
    return button(_("Try again"), opener, *arguments, style=discord.ButtonStyle.blurple)


def _is_discords_fault(error: BaseException) -> bool:
    """Return whether Discord was down, unreachable or rate-limiting us, which is no bug of ours."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | ConnectionError)
