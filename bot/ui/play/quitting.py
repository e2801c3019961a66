"""Giving a game up, after a question."""

from discord import ButtonStyle

from bot.messages import _
from bot.render import text
from bot.render.play import board as render
from bot.services.play import guessing, opening
from bot.services.play.aiming import Unsure
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import WARNING, Screen
from bot.ui.play import board as boards
from bot.ui.play import guessing as guessing_ui


@action("giveup?")
async def ask(interaction: Interaction, game_id: int | None) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    try:
        board = await db.write(guessing.may_give_up, caller, game_id)
    except Unsure as unsure:
        question = _("Which game do you want to give up?")
        await guessing_ui.ask_which(interaction, unsure, question, ask.button)
        return
    confirm = give_up.button(_("Yes, give up"), board.id, style=ButtonStyle.red)
    if board.owner_id:
        question = text.lines(
            _("Give up **{game}** and see the word?", game=render.title(board)),
            render.cost_of_giving_up(board),
        )
        cancel = redraw.button(_("Keep playing"), board.id)
    else:
        question = _("End this game for everyone and show the word?")
        cancel = leave_be.button(_("Keep playing"))
    await reply.show_privately(
        interaction, Screen(question, buttons=[confirm, cancel], colour=WARNING)
    )


@action("giveup")
async def give_up(interaction: Interaction, game_id: int) -> None:
    board = await interaction.client.db.write(guessing.give_up, caller_of(interaction), game_id)
    await boards.show_move(interaction, board)


@action("redraw")
async def redraw(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    await boards.update(interaction, await db.write(opening.press, caller, game_id))


@action("leave-be")
async def leave_be(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("The game goes on.")))
