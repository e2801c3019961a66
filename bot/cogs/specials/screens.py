from discord import ButtonStyle

from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.service.settings import Overview
from bot.cogs.channel.service.cards import Card
from bot.cogs.specials import codes, render, tasks
from bot.cogs.specials.service import playing, standings
from bot.core.kit import Bot, Interaction, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu_button, page_buttons
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Button, Part, Screen
from bot.core.render import text
from bot.core.screens import board as boards
from bot.core.screens.board import Buttons, Controls
from bot.core.service.games.boards import Board
from bot.messages import _


class SpecialControls(Controls):
    def finished(self, board: Board, offered: Buttons) -> Buttons:
        kind, entry = render.special_of(board)
        table = button(_("Leaderboard"), "special", entry.week, 0)
        if entry.part + 1 < kind.parts:
            return [button(_("Next game"), "special-play", style=ButtonStyle.blurple), table]
        table.style = ButtonStyle.blurple
        return [table, button(_("Share"), "share", board.id), menu_button()]


@action("special")
async def show(interaction: Interaction, week: int | None, page_number: int) -> None:
    table = await read(interaction, standings.table, week, page_number)
    other = (
        button(_("This week"), "special", None, 0)
        if table.is_over
        else button(_("Last week"), "special", table.week - 7, 0)
    )
    buttons = [
        _play_button() if table.is_due else None,
        *page_buttons(table.page, "special", table.week),
        other,
    ]
    await reply.show_privately(
        interaction, Screen(*render.table(table), buttons=[*buttons, menu_button()])
    )


@action("special-play")
async def play(interaction: Interaction) -> None:
    try:
        board = await write(interaction, playing.start)
    except playing.Undealt as undealt:
        special, worker = undealt.special, interaction.client.worker
        dealt = await worker.run(
            interaction.user.id, tasks.deal, special.kind, special.mode, undealt.seed
        )
        board = await write(interaction, playing.deal_and_start, special, dealt)
    await boards.send(interaction, board)


async def on_card(bot: Bot, card: Card) -> Part:
    kind = await bot.db.read(standings.kind_on, card.place_id, card.day)
    return (
        Part(_("🌟 This week: **{name}**", name=_(kind.name)), [_button()], is_minor=True)
        if kind
        else Part()
    )


async def on_menu(interaction: Interaction) -> Part:
    return Part(buttons=[_button() if await read(interaction, playing.is_on) else None])


async def on_share(interaction: Interaction, board: Board) -> Part:
    if board.kind != codes.SPECIAL:
        return Part()
    kind, entry = render.special_of(board)
    own = (await read(interaction, standings.table, entry.week, 0)).own if kind.parts > 1 else None
    total = _("In all: **{score}**", score=render.score(kind, own.standing)) if own else None
    return Part(total, [_play_button(), _button()])


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    is_on = await read(interaction, playing.is_on)
    return [Setting(_("Weekly special"), custom_id("specials", None), listed=not is_on)]


@action("specials", check_admin)
async def switch(interaction: Interaction, on: bool | None) -> None:
    if on is not None:
        await write(interaction, playing.switch, on=on)
    is_on = await read(interaction, playing.is_on)
    state = _("Each Monday brings a different special, with a leaderboard of its own.")
    screen = Screen(
        text.heading(_("Weekly special")),
        state if is_on else _("An admin has turned the weekly special off."),
        buttons=[
            button(_("Turn off") if is_on else _("Turn on"), "specials", not is_on),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


def _button() -> Button:
    return button(_("🌟 Special"), "special", None, 0)


def _play_button() -> Button:
    return button(_("Play"), "special-play", style=ButtonStyle.blurple)
