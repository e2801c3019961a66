"""This module asks whether a player wants to give a game up, and then does it."""

from bot.messages import _
from bot.render import text
from bot.render.play import board as render
from bot.services.play import guessing, opening
from bot.services.play.active_game import AmbiguousGame
from bot.ui.buttons import menu_button
from bot.ui.kit import Interaction, read, reply, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.screen import Screen, confirmation
from bot.ui.play import board as boards
from bot.ui.play import guessing as guessing_ui


@action("giveup?")
async def ask(interaction: Interaction, game_id: int | None) -> None:
    try:
        board = await read(interaction, guessing.board_before_giving_up, game_id)
    except AmbiguousGame as ambiguous:
        question = _("Which game do you want to give up?")
        await guessing_ui.ask_which(interaction, ambiguous, question, "giveup?")
        return
    confirm = button(_("Yes, give up"), "giveup", board.id)
    if board.owner_id:
        question = text.lines(
            _("Give up **{game}** and see the word?", game=render.title(board)),
            render.cost_of_giving_up(board),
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
