from collections.abc import Awaitable, Callable
from functools import partial

from discord import ButtonStyle

from bot.cogs.play import render
from bot.cogs.play.codes import GameKind
from bot.cogs.play.service import sharing
from bot.core.kit import Interaction, caller_of, locales, write
from bot.core.kit.actions import action, button
from bot.core.kit.screen import Button, Part, Screen, gather
from bot.core.screens import audience
from bot.core.seams import Seam
from bot.core.service.games.boards import Board
from bot.core.service.rules import RULES
from bot.messages import _

# What features put below a shared result.
SHARE_PARTS: Seam[Callable[[Interaction, Board], Awaitable[Part]]] = Seam()


@action("share")
async def share(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await write(interaction, sharing.claim, game_id)
    with locales.for_everyone(interaction):
        added = await gather(SHARE_PARTS, interaction, board)
        # A feature's own Play takes the place of the usual one.
        buttons = {each.label: each for each in (_play_button(board), *added.buttons) if each}
        screen = Screen(render.share(board, caller.name), added.text, buttons=[*buttons.values()])
    shown = False
    try:
        shown = await audience.send(interaction, screen)
    finally:
        if not shown:
            await db.write(sharing.release, game_id)


def _play_button(board: Board) -> Button:
    """Return a button that opens the shared game's own puzzle, or else a new one like it."""
    play = partial(button, _("Play"), style=ButtonStyle.blurple)
    if board.contest and RULES[board.kind].host_sets_word:
        return play("join", board.contest.id)
    if board.kind == GameKind.DAILY:
        return play("daily", board.mode.key)
    if board.kind == GameKind.ARCHIVE:
        return play("daily", board.mode.key, board.number)
    if board.list_id:
        return play("play-list", board.mode.base, board.list_id)
    return play("practice", board.mode.key, False)
