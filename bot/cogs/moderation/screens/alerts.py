from contextlib import suppress

import discord

from bot.cogs.admin.screens.settings import Setting
from bot.cogs.admin.screens.status import Trouble
from bot.cogs.admin.service.settings import Overview
from bot.cogs.moderation.service import alerts, evidence
from bot.core.kit import Interaction, read_in_steps, reply, write
from bot.core.kit.actions import button, custom_id
from bot.core.kit.screen import Button, Screen
from bot.core.render import text
from bot.messages import _, ngettext


async def tell_moderator(interaction: Interaction) -> None:
    """Follow a reply to a moderator with a private line, if someone new is worth a look."""
    is_form = interaction.response.type is discord.InteractionResponseType.modal
    is_member = interaction.guild_id and interaction.is_guild_integration()
    if is_form or not (is_member and interaction.permissions.manage_messages):
        return
    if player_ids := await read_in_steps(interaction, alerts.untold):
        news = _("👀 Someone here has results that are worth a moderator's look.")
        with suppress(discord.HTTPException):  # They are then told the next time.
            await reply.send(interaction, Screen(news, buttons=[_look_button()]))
            await write(interaction, alerts.record_told, player_ids)


async def count_as_told(interaction: Interaction) -> None:
    """Count a moderator as told of everyone who is worth a look."""
    if player_ids := await read_in_steps(interaction, alerts.untold):
        await write(interaction, alerts.record_told, player_ids)


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    count = len(await read_in_steps(interaction, evidence.by_player))
    state = ngettext("{count} to look at", "{count} to look at", count)
    return [
        Setting(_("Moderation"), custom_id("mod-suspects", 0), state if count else _("all quiet"))
    ]


async def troubles(interaction: Interaction) -> list[Trouble]:
    count = len(await read_in_steps(interaction, evidence.by_player))
    warning = ngettext(
        "{count} player has results that are worth a moderator's look.",
        "{count} players have results that are worth a moderator's look.",
        count,
    )
    return [Trouble(text.warning(warning), button=_look_button())] if count else []


def _look_button() -> Button:
    return button(_("Look"), "mod-leaderboard")
