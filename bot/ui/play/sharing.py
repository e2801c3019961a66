"""This module posts a finished game's result to the channel when Share is pressed."""

from discord import ButtonStyle

from bot.enums import GameKind
from bot.messages import _
from bot.render.play import board as render
from bot.services.play import sharing
from bot.services.play.boards import Board
from bot.ui import audience
from bot.ui.kit import Interaction, caller_of, locales, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.screen import Button, Screen


@action("share")
async def share(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await write(interaction, sharing.claim, game_id)
    with locales.for_everyone(interaction):
        screen = Screen(render.share(board, caller.name), buttons=[_play_button(board)])
    shown = False
    try:
        shown = await audience.send(interaction, screen)
    finally:
        if not shown:
            await db.write(sharing.release, game_id)


def _play_button(board: Board) -> Button:
    if board.kind == GameKind.DAILY:
        return button(_("Play"), "daily", board.mode.key, style=ButtonStyle.blurple)
    return button(_("Play"), "practice", board.mode.key, False, style=ButtonStyle.blurple)
