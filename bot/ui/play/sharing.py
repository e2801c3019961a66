"""The Share button."""

from discord import ButtonStyle

from bot.messages import _
from bot.render.play import board as render
from bot.services.play import sharing
from bot.services.play.boards import Board
from bot.terms import Kind
from bot.ui import audience
from bot.ui.kit import Interaction, caller_of, speech
from bot.ui.kit.actions import action
from bot.ui.kit.screen import Button, Screen
from bot.ui.play import starting


@action("share")
async def share(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await db.write(sharing.claim, caller, game_id)
    with speech.for_everyone(interaction):
        screen = Screen(render.share(board, caller.name), buttons=[_play_button(board)])
    shown = False
    try:
        shown = await audience.send(interaction, screen)
    finally:
        if not shown:
            await db.write(sharing.release, game_id)


def _play_button(board: Board) -> Button:
    if board.kind == Kind.DAILY:
        return starting.daily.button(_("Play"), board.mode.key, style=ButtonStyle.blurple)
    return starting.practise.button(_("Play"), board.mode.key, False, style=ButtonStyle.blurple)
