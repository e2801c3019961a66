"""Voiding and excluding: what it will change, and then doing it."""

import re

import discord
from discord import ButtonStyle

from bot.messages import N_, _
from bot.render import text
from bot.render.moderation import records as render
from bot.services import Player
from bot.services.moderation import sanctions
from bot.services.moderation.sanctions import VoidEffect
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import WARNING, Button, Screen
from bot.ui.moderation import records

_Origin = tuple[int, bool]  # the page of games to go back to, and whether of those in question
_START = (0, True)
_QUOTE = "> "


async def void_by_command(
    interaction: Interaction, game_id: int, reason: str | None, *, undo: bool
) -> None:
    """Someone who typed the number means it, so ask only if it reaches a rival too."""
    effect = await interaction.client.db.read(
        sanctions.void_effect, caller_of(interaction), game_id
    )
    if effect.ratings and not (undo or effect.summary.game.voided):
        await reply.send(interaction, _void_question(effect, reason, _START))
    else:
        await _void(interaction, game_id, reason, _START, undo=undo)


@action("mod-void?")
async def ask_void(
    interaction: Interaction, game_id: int, page: int = 0, in_question: bool = True
) -> None:
    check_moderator(interaction)
    effect = await interaction.client.db.read(
        sanctions.void_effect, caller_of(interaction), game_id
    )
    await reply.show(interaction, _void_question(effect, None, (page, in_question)))


@action("mod-void")
async def void(
    interaction: Interaction, game_id: int, page: int = 0, in_question: bool = True
) -> None:
    check_moderator(interaction)
    await _void(interaction, game_id, _quoted_reason(interaction), (page, in_question), undo=False)


@action("mod-restore")
async def restore(
    interaction: Interaction, game_id: int, page: int = 0, in_question: bool = True
) -> None:
    check_moderator(interaction)
    await _void(interaction, game_id, None, (page, in_question), undo=True)


@action("mod-exclude?")
async def ask_exclude(
    interaction: Interaction, player_id: int, page: int = 0, in_question: bool = True
) -> None:
    check_moderator(interaction)
    effect = await interaction.client.db.read(
        sanctions.exclude_effect, caller_of(interaction), player_id
    )
    question = N_("Readmit <@{id}>?") if effect.excluded else N_("Exclude <@{id}>?")
    label = _("Yes, readmit") if effect.excluded else _("Yes, exclude")
    screen = Screen(
        text.heading(_(question, id=player_id)),
        render.exclude_effect(effect),
        buttons=[
            set_excluded.button(label, player_id, not effect.excluded, style=ButtonStyle.red),
            _back(_("Cancel"), player_id, (page, in_question)),
        ],
        colour=WARNING,
    )
    await reply.show(interaction, screen)


@action("mod-exclude")
async def set_excluded(interaction: Interaction, player_id: int, excluded: bool) -> None:
    check_moderator(interaction)
    await exclude(interaction, Player(player_id, ""), None, undo=not excluded)


async def exclude(
    interaction: Interaction, player: Player, reason: str | None, *, undo: bool
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    await db.write(sanctions.exclude, caller, player, reason, undo=undo)
    who = f"**{text.name(player.name)}**" if player.name else f"<@{player.id}>"
    news = N_("{player} is back on the boards.") if undo else N_("{player} is off the boards.")
    buttons = [
        set_excluded.button(_("Undo"), player.id, undo),
        _back(_("Their games"), player.id, _START),
    ]
    await reply.show(interaction, Screen(_(news, player=who), buttons=buttons))


async def _void(
    interaction: Interaction, game_id: int, reason: str | None, origin: _Origin, *, undo: bool
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    summary = await db.write(sanctions.void, caller, game_id, reason, undo=undo)
    news = (
        N_("Restored this game of **{name}**:") if undo else N_("Voided this game of **{name}**:")
    )
    screen = Screen(
        _(news, name=text.name(summary.name)),
        render.game(summary),
        buttons=[
            None if undo else restore.button(_("Undo"), game_id, *origin),
            _back(_("Their games"), summary.game.player_id, origin),
        ],
    )
    await reply.show(interaction, screen)


def _void_question(effect: VoidEffect, reason: str | None, origin: _Origin) -> Screen:
    game = effect.summary.game
    question = (
        N_("Restore this game of {name}?") if game.voided else N_("Void this game of {name}?")
    )
    confirm, label = (restore, _("Yes, restore it")) if game.voided else (void, _("Yes, void it"))
    return Screen(
        text.heading(_(question, name=text.name(effect.summary.name))),
        render.game(effect.summary),
        render.void_effect(effect),
        reason and _QUOTE + text.plain(reason),
        buttons=[
            confirm.button(label, game.id, *origin, style=ButtonStyle.red),
            _back(_("Cancel"), game.player_id, origin),
        ],
        colour=WARNING,
    )


def _quoted_reason(interaction: Interaction) -> str | None:
    """A reason is too long for a custom id, so it waits in the question."""
    card = interaction.message.components[0] if interaction.message else None
    last = card.children[-1] if isinstance(card, discord.Container) else None
    if isinstance(last, discord.TextDisplay) and last.content.startswith(_QUOTE):
        return re.sub(r"\\(.)", r"\1", last.content.removeprefix(_QUOTE))
    return None


def _back(label: str, player_id: int, origin: _Origin) -> Button:
    return records.show.button(label, player_id, *origin)
