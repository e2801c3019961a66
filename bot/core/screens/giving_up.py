"""Giving a game up, after asking."""

from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import board as render
from bot.core.render import text
from bot.core.render.looks import LOOKS
from bot.core.screens import board as boards
from bot.core.screens import guessing as guessing_ui
from bot.core.service import guessing
from bot.core.service.games import opening
from bot.core.service.games.active_game import AmbiguousGame
from bot.messages import _


@action("giveup?")
async def ask(interaction: Interaction, game_id: int | None) -> None:
    try:
        board = await read(interaction, guessing.board_before_giving_up, game_id)
    except AmbiguousGame as ambiguous:
        question = _("Which game do you want to give up?")
        await guessing_ui.ask_which(interaction, ambiguous, question, "giveup?")
        return
    confirm = button(_("Yes, give up") if board.owner_id else _("Yes, end it"), "giveup", board.id)
    if board.owner_id:
        question = text.lines(
            _("Give up **{game}** and see the word?", game=render.title(board)),
            LOOKS[board.kind].cost_of_giving_up(board),
            board.stakes,
        )
        cancel = button(_("Keep playing"), "redraw", board.id)
    else:
        question = _("End this game for everyone and show the word?")
        cancel = button(_("Keep playing"), "leave-be")
    await reply.show_privately(interaction, confirmation(question, yes=confirm, no=cancel))


@action("giveup")
async def give_up(interaction: Interaction, game_id: int) -> None:
    board = await write(interaction, guessing.give_up, game_id)
    await boards.show_move(interaction, board)


@action("redraw")
async def redraw(interaction: Interaction, game_id: int) -> None:
    await boards.update(interaction, await write(interaction, opening.board_for_button, game_id))


@action("leave-be")
async def keep_playing(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("The game goes on."), buttons=[menu_button()]))
