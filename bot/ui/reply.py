"""Answering an interaction: in one request if we're quick, deferred first if we're not."""

import asyncio
import logging

import aiohttp
import discord
from discord import app_commands

from bot.engine import Refusal
from bot.storage import StorageUnavailable
from bot.ui import Interaction
from bot.ui.screen import WARNING, Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # seconds, of the three that Discord allows

_TIMER, _DEFERRAL = "timer", "deferral"
_UNANSWERABLE = {10015, 10062, 40060, 50027}  # too late, or answered already
_NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.HTTPException)


def start_clock(interaction: Interaction) -> None:
    def defer() -> None:
        # Always private: a deferral fixes who sees the reply, and the reply may be an error.
        interaction.extras[_DEFERRAL] = asyncio.create_task(
            interaction.response.defer(ephemeral=True)
        )

    interaction.extras[_TIMER] = asyncio.get_running_loop().call_later(DEFER_AFTER, defer)


async def send(interaction: Interaction, screen: Screen, *, public: bool = False) -> None:
    """Answer with a new message."""
    deferred = await _stop_clock(interaction)
    if not interaction.response.is_done():
        await interaction.response.send_message(
            view=screen, files=screen.files, ephemeral=not public
        )
        return
    if deferred and interaction.type is discord.InteractionType.application_command:
        if not public:
            await interaction.edit_original_response(view=screen, attachments=screen.files)
            return
        await interaction.edit_original_response(view=Screen("That took a moment. Here it is."))
    await interaction.followup.send(view=screen, files=screen.files, ephemeral=not public)


async def show(interaction: Interaction, screen: Screen, *, public: bool = False) -> None:
    """Replace the message that was clicked; or, for a command, send a new one."""
    if interaction.message is None:
        await send(interaction, screen, public=public)
    elif await _stop_clock(interaction):
        await interaction.edit_original_response(view=screen, attachments=screen.files)
    else:
        await interaction.response.edit_message(view=screen, attachments=screen.files)


async def acknowledge(interaction: Interaction) -> None:
    """Accept a click whose effect will show in a shared message."""
    if not await _stop_clock(interaction):
        await interaction.response.defer()


async def ask(interaction: Interaction, form: discord.ui.Modal) -> None:
    """Open a form. One can't follow a deferral, so call this before any slow work."""
    await _stop_clock(interaction)
    await interaction.response.send_modal(form)


def from_public_message(interaction: Interaction) -> bool:
    return interaction.message is not None and not interaction.message.flags.ephemeral


async def fail(interaction: Interaction, error: BaseException) -> None:
    """The one error reply: private and plain, with the details in the log."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    request = interaction.command.qualified_name if interaction.command else "a button"
    match error:
        case Refusal() | app_commands.CheckFailure():
            message = str(error)
        case discord.HTTPException() if error.code in _UNANSWERABLE:
            log.warning("Couldn't answer %s: %s", request, error)
            await _stop_clock(interaction)
            return
        case StorageUnavailable():
            log.error("The database failed during %s: %s", request, error)
            message = "I can't use my database just now, so nothing changed. Try again shortly."
        case app_commands.TransformerError():
            log.warning("Couldn't read an option of %s", request)
            message = "I couldn't read one of those options. Pick it from the list."
        case _:
            log.error("Failed to handle %s", request, exc_info=error)
            message = "Something went wrong on my side. `/board` shows where your game stands."
    try:
        await send(interaction, Screen(message, colour=WARNING))
    except _NETWORK_ERRORS as second:
        log.warning("Couldn't report a failure of %s: %s", request, type(second).__name__)


async def _stop_clock(interaction: Interaction) -> bool:
    """Whether a deferral is waiting for this reply."""
    if timer := interaction.extras.pop(_TIMER, None):
        timer.cancel()
    if deferral := interaction.extras.pop(_DEFERRAL, None):
        await deferral
    return deferral is not None
