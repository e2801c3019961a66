"""Answering an interaction: in one request if we're quick, deferred first if we're not."""

import asyncio

import discord

from bot.errors import Refusal
from bot.messages import _
from bot.ui.kit import Interaction
from bot.ui.kit.screen import Screen

DEFER_AFTER = 2.0  # seconds, of the three that Discord allows

_TIMER, _DEFERRAL = "timer", "deferral"


def start_clock(interaction: Interaction) -> None:
    def defer() -> None:
        # Always private: a deferral fixes who sees the reply, and the reply may be an error.
        interaction.extras[_DEFERRAL] = asyncio.create_task(
            interaction.response.defer(ephemeral=True)
        )

    interaction.extras[_TIMER] = asyncio.get_running_loop().call_later(DEFER_AFTER, defer)


async def stop_clock(interaction: Interaction) -> bool:
    """Whether a deferral is waiting for this reply."""
    if timer := interaction.extras.pop(_TIMER, None):
        timer.cancel()
    if deferral := interaction.extras.pop(_DEFERRAL, None):
        await deferral
    return deferral is not None


async def send(interaction: Interaction, screen: Screen, *, public: bool = False) -> None:
    """Answer with a new message."""
    deferred = await stop_clock(interaction)
    view, files = screen.view(interaction.client.mentions), screen.files()
    if not interaction.response.is_done():
        await interaction.response.send_message(view=view, files=files, ephemeral=not public)
        return
    if deferred and interaction.type is discord.InteractionType.application_command:
        if not public:
            await interaction.edit_original_response(view=view, attachments=files)
            return
        apology = Screen(_("That took a moment. Here it is."))
        await interaction.edit_original_response(view=apology.view({}))
    await interaction.followup.send(view=view, files=files, ephemeral=not public)


async def show(interaction: Interaction, screen: Screen, *, public: bool = False) -> None:
    """Replace the message that was clicked; or, for a command, send a new one."""
    if interaction.message is None:
        await send(interaction, screen, public=public)
        return
    view, files = screen.view(interaction.client.mentions), screen.files()
    if await stop_clock(interaction):
        await interaction.edit_original_response(view=view, attachments=files)
    else:
        await interaction.response.edit_message(view=view, attachments=files)


async def show_privately(interaction: Interaction, screen: Screen) -> None:
    """Replace the message that was clicked, unless other people can see that."""
    await (send if from_public_message(interaction) else show)(interaction, screen)


async def acknowledge(interaction: Interaction) -> None:
    """Accept a click whose effect will show in a shared message."""
    if not await stop_clock(interaction):
        await interaction.response.defer()


async def ask(interaction: Interaction, form: discord.ui.Modal) -> None:
    """Open a form. One can't follow a deferral, so wait for nothing slow before calling this."""
    if await stop_clock(interaction):
        raise Refusal("I was too slow to open that. Please press it again.")
    await interaction.response.send_modal(form)


def from_public_message(interaction: Interaction) -> bool:
    return interaction.message is not None and not interaction.message.flags.ephemeral
