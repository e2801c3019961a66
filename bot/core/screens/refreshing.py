"""Public replies that are drawn again at every press, for places where the bot can't post."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.core.kit import Interaction, locales, reply
from bot.core.kit.actions import action, button
from bot.core.kit.screen import Screen
from bot.core.screens import audience
from bot.core.seams import KeyedSeam
from bot.errors import Refusal
from bot.messages import _

_UPDATES = (
    discord.InteractionResponseType.deferred_message_update,
    discord.InteractionResponseType.message_update,
)

# Each draws one kind of such reply, given its subject's id.
LIVE_REPLIES: KeyedSeam[Callable[[Interaction, int], Awaitable[Screen]]] = KeyedSeam()


async def send(interaction: Interaction, kind: str, subject_id: int) -> bool:
    """Reply in public if that is allowed here. Return whether it was."""
    return await audience.send(interaction, await _draw(interaction, kind, subject_id))


@action(reply.REFRESH)
async def refresh(interaction: Interaction, kind: str, subject_id: int) -> None:
    await reply.acknowledge(interaction)


async def update_pressed(interaction: Interaction) -> None:
    if interaction.response.type in _UPDATES and (custom_id := reply.refresh_id(interaction)):
        _name, kind, subject_id = custom_id.split(":")
        with suppress(discord.HTTPException, Refusal):  # It stays as it was until the next press.
            await reply.replace_pressed(
                interaction, await _draw(interaction, kind, int(subject_id))
            )


async def _draw(interaction: Interaction, kind: str, subject_id: int) -> Screen:
    with locales.for_everyone(interaction):
        screen = await LIVE_REPLIES[kind](interaction, subject_id)
        return screen.with_buttons(button(_("Refresh"), reply.REFRESH, kind, subject_id))
