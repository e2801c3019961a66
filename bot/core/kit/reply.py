"""Answering interactions: in one request if we are quick, or after a deferral."""

from collections.abc import Awaitable, Callable

import discord

from bot.core.kit import Interaction, deferral, visiting
from bot.core.kit.deferral import retry_once
from bot.core.kit.screen import Screen
from bot.core.render import text
from bot.core.seams import Seam
from bot.errors import Refusal
from bot.messages import _

REFRESH = "refresh"  # the action of the button that marks a reply as one that keeps up to date
_QUICK_UPLOAD = 64_000  # bytes

# Each is called once an interaction has been answered without an error, and may add a message.
AFTER_REPLY: Seam[Callable[[Interaction], Awaitable[None]]] = Seam()


async def _prepare(interaction: Interaction, screen: Screen) -> tuple[bool, discord.ui.LayoutView]:
    """Build a screen's view, and return it with whether the interaction has been deferred.

    A first response must finish uploading within three seconds, so a big one is deferred.
    """
    if screen.file_bytes > _QUICK_UPLOAD:
        await deferral.defer_now(interaction)
    if server := visiting.visited(interaction):
        screen = screen.with_label(text.small(f"📍 {text.name(server.name)}"))
    view = screen.view(interaction.client.mentions)
    visiting.bind(interaction, view.walk_children())
    return await deferral.stop_timer(interaction), view


async def send(interaction: Interaction, screen: Screen, *, public: bool = False) -> None:
    """Answer with a new message."""
    if refresh_id(interaction):  # Only if it comes first can the pressed message be updated.
        await deferral.defer_now(interaction)
    deferred, view = await _prepare(interaction, screen)
    if deferred and interaction.type is discord.InteractionType.application_command:
        if not public:
            await _edit_original(interaction, screen, view)
            return
        apology = Screen(_("That took a moment. Here it is."))
        await _edit_original(interaction, apology, apology.view({}))
    answered = deferred or interaction.response.is_done()
    create: Callable[..., Awaitable[object]] = (
        interaction.followup.send if answered else interaction.response.send_message
    )
    await retry_once(lambda: create(view=view, files=screen.files(), ephemeral=not public))


async def show(interaction: Interaction, screen: Screen) -> None:
    """Replace the message that was clicked; or, for a command, send a new one."""
    if interaction.message is None:
        await send(interaction, screen)
        return
    deferred, view = await _prepare(interaction, screen)
    if deferred:
        await _edit_original(interaction, screen, view)
    else:
        edit = interaction.response.edit_message
        await retry_once(lambda: edit(view=view, attachments=screen.files()))


async def _edit_original(
    interaction: Interaction, screen: Screen, view: discord.ui.LayoutView
) -> None:
    await retry_once(
        lambda: interaction.edit_original_response(view=view, attachments=screen.files())
    )


async def show_privately(interaction: Interaction, screen: Screen) -> None:
    """Replace the message that was clicked, unless other people can see that."""
    await (send if from_public_message(interaction) else show)(interaction, screen)


async def acknowledge(interaction: Interaction) -> None:
    """Accept a click whose effect will show in a shared message."""
    if not await deferral.stop_timer(interaction):
        await retry_once(interaction.response.defer)


async def open_form(interaction: Interaction, form: discord.ui.Modal) -> None:
    """Open a form. One can't follow a deferral, so wait for nothing slow before calling this."""
    if await deferral.stop_timer(interaction):
        raise Refusal("I was too slow to open that. Please press it again.")
    visiting.bind(interaction, [form])
    await retry_once(lambda: interaction.response.send_modal(form))


def from_public_message(interaction: Interaction) -> bool:
    return interaction.message is not None and not interaction.message.flags.ephemeral


def can_be_public(interaction: Interaction) -> bool:
    """Return whether the server lets an app that only the user installed reply in public."""
    visiting = interaction.guild_id is not None and not interaction.is_guild_integration()
    return not visiting or interaction.permissions.use_external_apps


def refresh_id(interaction: Interaction) -> str | None:
    """Return the custom id of the Refresh button on the message that was pressed."""
    rows = interaction.message.components if interaction.message else ()
    buttons = (each for row in rows if isinstance(row, discord.ActionRow) for each in row.children)
    ids = (each.custom_id or "" for each in buttons)
    return next((each for each in ids if each.startswith(f"{REFRESH}:")), None)


async def replace_pressed(interaction: Interaction, screen: Screen) -> None:
    """Replace the pressed message, after an answer that has left it as the original."""
    await _edit_original(interaction, screen, screen.view(interaction.client.mentions))
