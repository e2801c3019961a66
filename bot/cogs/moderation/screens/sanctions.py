from bot.cogs.moderation.render import records as render
from bot.cogs.moderation.screens import questions
from bot.cogs.moderation.service import sanctions
from bot.cogs.moderation.service.sanctions import VoidEffect
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Button, Screen, confirmation
from bot.core.render import text
from bot.core.service import Player
from bot.messages import N_, _

# The page of games to return to, and whether it lists only suspicious ones.
_Origin = tuple[int, bool]
_FIRST_PAGE = (0, True)


async def void_by_command(
    interaction: Interaction, game_id: int, reason: str | None, *, undo: bool
) -> None:
    """Void the game whose number was typed. Ask first only if it affects an opponent too."""
    effect = await read(interaction, sanctions.void_effect, game_id)
    if effect.ratings and not (undo or effect.summary.game.voided):
        await reply.send(interaction, _void_question(effect, reason, _FIRST_PAGE))
    else:
        await _void(interaction, game_id, reason, _FIRST_PAGE, undo=undo)


@action("mod-void?", check_moderator)
async def ask_void(
    interaction: Interaction,
    game_id: int,
    page: int = 0,
    in_question: bool = True,
    log_page: int | None = None,
) -> None:
    effect = await read(interaction, sanctions.void_effect, game_id)
    reason = questions.typed_reason(interaction)
    await reply.show(interaction, _void_question(effect, reason, (page, in_question), log_page))


@action("mod-void", check_moderator)
async def void(
    interaction: Interaction, game_id: int, page: int = 0, in_question: bool = True
) -> None:
    reason = questions.quoted_reason(interaction)
    await _void(interaction, game_id, reason, (page, in_question), undo=False)


@action("mod-restore", check_moderator)
async def restore(
    interaction: Interaction, game_id: int, page: int = 0, in_question: bool = True
) -> None:
    reason = questions.quoted_reason(interaction)
    await _void(interaction, game_id, reason, (page, in_question), undo=True)


@action("mod-exclude?", check_moderator)
async def ask_exclude(
    interaction: Interaction,
    player_id: int,
    page: int = 0,
    in_question: bool = True,
    log_page: int | None = None,
) -> None:
    effect = await read(interaction, sanctions.exclude_effect, player_id)
    question = N_("Readmit <@{id}>?") if effect.excluded else N_("Exclude <@{id}>?")
    label = _("Yes, readmit") if effect.excluded else _("Yes, exclude")
    again = custom_id("mod-exclude?", player_id, page, in_question, log_page)
    screen = confirmation(
        text.heading(_(question, id=player_id)),
        render.exclude_effect(effect),
        *questions.reason_blocks(questions.typed_reason(interaction), again),
        yes=button(label, "mod-exclude", player_id, not effect.excluded),
        no=questions.cancel_button(log_page, _back(_("Cancel"), player_id, (page, in_question))),
    )
    await reply.show(interaction, screen)


@action("mod-exclude", check_moderator)
async def set_excluded(interaction: Interaction, player_id: int, excluded: bool) -> None:
    reason = questions.quoted_reason(interaction)
    await exclude(interaction, Player(player_id, ""), reason, undo=not excluded)


async def exclude(
    interaction: Interaction, player: Player, reason: str | None, *, undo: bool
) -> None:
    await write(interaction, sanctions.exclude, player, reason, undo=undo)
    who = f"**{text.name(player.name)}**" if player.name else f"<@{player.id}>"
    news = (
        N_("{player} is back on the leaderboards.")
        if undo
        else N_("{player} has been removed from the leaderboards.")
    )
    buttons = [
        button(_("Undo"), "mod-exclude", player.id, undo),
        _back(_("Their games"), player.id, _FIRST_PAGE),
        *questions.next_buttons(),
    ]
    await reply.show(interaction, Screen(_(news, player=who), buttons=buttons))


async def _void(
    interaction: Interaction, game_id: int, reason: str | None, origin: _Origin, *, undo: bool
) -> None:
    summary = await write(interaction, sanctions.void, game_id, reason, undo=undo)
    news = (
        N_("Restored this game of **{name}**:") if undo else N_("Voided this game of **{name}**:")
    )
    screen = Screen(
        _(news, name=text.name(summary.name)),
        render.game(summary),
        buttons=[
            None if undo else button(_("Undo"), "mod-restore", game_id, *origin),
            _back(_("Their games"), summary.game.player_id, origin),
            *questions.next_buttons(),
        ],
    )
    await reply.show(interaction, screen)


def _void_question(
    effect: VoidEffect, reason: str | None, origin: _Origin, log_page: int | None = None
) -> Screen:
    game = effect.summary.game
    question = (
        N_("Restore this game of {name}?") if game.voided else N_("Void this game of {name}?")
    )
    confirm, label = (
        ("mod-restore", _("Yes, restore it")) if game.voided else ("mod-void", _("Yes, void it"))
    )
    return confirmation(
        text.heading(_(question, name=text.name(effect.summary.name))),
        render.game(effect.summary),
        render.void_effect(effect),
        *questions.reason_blocks(reason, custom_id("mod-void?", game.id, *origin, log_page)),
        yes=button(label, confirm, game.id, *origin),
        no=questions.cancel_button(log_page, _back(_("Cancel"), game.player_id, origin)),
    )


def _back(label: str, player_id: int, origin: _Origin) -> Button:
    return button(label, "mod-games", player_id, *origin)
