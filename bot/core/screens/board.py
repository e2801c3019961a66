"""Giving a board its buttons, and deciding which message it appears in."""

from collections.abc import Callable
from typing import TypeAlias

from discord import ButtonStyle

from bot.core.codes import ContestState, Outcome
from bot.core.kit import Interaction, locales, reply
from bot.core.kit.actions import button, menu_button
from bot.core.kit.screen import BRAND, GOOD, MUTED, WARNING, Button, Screen, confirmation
from bot.core.render import board as render
from bot.core.render import results, text
from bot.core.render.themes import Tiles
from bot.core.screens import audience
from bot.core.seams import KeyedSeam, Seam
from bot.core.service.contests import lifecycle
from bot.core.service.contests.views import ContestView
from bot.core.service.games.boards import Board
from bot.core.service.guessing import CostlyCheat
from bot.core.service.rules import RULES
from bot.messages import N_, _

Buttons: TypeAlias = list[Button | None]


class Controls:
    """The buttons of one kind of game. `offered` has those that other features add to a board."""

    join_label = N_("Play")

    def playing(self, board: Board, offered: Buttons) -> Buttons:
        give_up = button(_("Give up") if board.owner_id else _("End"), "giveup?", board.id)
        return [guess_button(board), *offered, give_up]

    def finished(self, board: Board, offered: Buttons) -> Buttons:
        return [*offered, menu_button()]

    def on_post(self, view: ContestView) -> Buttons:
        join = button(_(self.join_label), "join", view.contest.id, style=ButtonStyle.blurple)
        return [join] if view.contest.state == ContestState.OPEN else []


CONTROLS: KeyedSeam[Controls] = KeyedSeam(default=Controls())
BOARD_BUTTONS: Seam[Callable[[Board], Buttons]] = Seam()


def board_screen(board: Board, tiles: Tiles, *more: Button | None) -> Screen:
    if board.notice:
        colour = WARNING
    else:
        colour = GOOD if board.outcome == Outcome.WON else MUTED if board.over else BRAND
    if isinstance(board.notice, CostlyCheat):
        yes = button(_("Use the cheat code"), "cheat", board.id)
        no = button(_("Keep playing"), "redraw", board.id)
        return confirmation(text.lines(board.notice, board.stakes), yes=yes, no=no)
    controls = CONTROLS[board.kind]
    offered = [each for offer in BOARD_BUTTONS for each in offer(board)]
    buttons = (controls.finished if board.over else controls.playing)(board, offered)
    return Screen(*render.draw(board, tiles), buttons=[*buttons, *more], colour=colour)


async def send(interaction: Interaction, board: Board, *more: Button) -> None:
    """Send a board as a new message, which is public if the game is and nothing was refused."""
    await interaction.client.tiles.request_upload(board.mode.language)
    tiles = interaction.client.tiles.ready
    if not _is_public(interaction, board):
        await reply.send(interaction, board_screen(board, tiles, *more))
    elif note := await audience.private_reply_note(interaction):
        await reply.send(interaction, board_screen(board, tiles, *more).with_block(note))
    else:
        await reply.send(interaction, _public_screen(interaction, board), public=True)
        await _send_secret_privately(interaction, board)


async def update(interaction: Interaction, board: Board) -> None:
    """Put a board in place of the clicked message. If that is public, a refusal goes privately."""
    bot = interaction.client
    if not reply.from_public_message(interaction):
        await reply.show(interaction, board_screen(board, bot.tiles.ready))
    elif board.notice:
        await send(interaction, board)
    elif RULES[board.kind].post_moves:
        await reply.acknowledge(interaction)
    else:
        await reply.show(interaction, _public_screen(interaction, board))
        await _send_secret_privately(interaction, board)
        # Replies can arrive out of order, so redraw from the database too.
        if board.contest:
            await bot.db.write(lifecycle.redraw, board.contest.id)


async def show_move(interaction: Interaction, board: Board) -> None:
    """Update the clicked message, and also show the channel a move in a public game."""
    await update(interaction, board)
    unseen = _is_public(interaction, board) and not reply.from_public_message(interaction)
    if unseen and not await audience.private_reply_note(interaction):
        await send(interaction, board)


def guess_button(board: Board) -> Button:
    style = ButtonStyle.blurple
    return button(_("Guess"), "guess", board.id, board.owner_id, style=style)


def _public_screen(interaction: Interaction, board: Board) -> Screen:
    with locales.for_everyone(interaction):
        return board_screen(board.for_everyone(), interaction.client.tiles.ready)


def _is_public(interaction: Interaction, board: Board) -> bool:
    return board.public and not board.notice and reply.can_be_public(interaction)


async def _send_secret_privately(interaction: Interaction, board: Board) -> None:
    """Tell the secret word to whoever has just used the cheat code on a public board."""
    if board.secret and board.turns and board.turns[-1].clue is None and not board.over:
        await reply.send(
            interaction,
            Screen(results.reveal(board.secret, board.mode), buttons=[guess_button(board)]),
        )
