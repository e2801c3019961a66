"""A board on screen, and where it is put.

Its buttons are named here and handled in the modules around this one, most of which end by
showing a board.
"""

from discord import ButtonStyle

from bot.messages import _
from bot.render.play import board as render
from bot.render.play import results
from bot.render.themes import Tiles
from bot.services.contests import lifecycle
from bot.services.play.boards import Board
from bot.terms import Kind, Outcome
from bot.ui import audience, cards, coaching
from bot.ui.kit import Interaction, reply, speech
from bot.ui.kit.screen import BRAND, GOOD, MUTED, WARNING, Button, Screen
from bot.ui.play import guessing, home, learning, notes, quitting, sharing, starting


def board_screen(board: Board, tiles: Tiles, *more: Button | None) -> Screen:
    if board.notice:
        colour = WARNING
    else:
        colour = GOOD if board.outcome == Outcome.WON else MUTED if board.over else BRAND
    buttons = _after_buttons(board) if board.over else _playing_buttons(board)
    return Screen(*render.draw(board, tiles), buttons=[*buttons, *more], colour=colour)


async def send(interaction: Interaction, board: Board, *more: Button) -> None:
    """In a new message, which is public if the game is and there is nothing to complain of."""
    interaction.client.tiles.want(board.mode.language)
    tiles = interaction.client.tiles.ready
    if not _is_public(interaction, board):
        await reply.send(interaction, board_screen(board, tiles, *more))
    elif note := await audience.quiet_note(interaction):
        await reply.send(interaction, board_screen(board, tiles, *more).with_block(note))
    else:
        await reply.send(interaction, _public_screen(interaction, board), public=True)
        await _whisper_secret(interaction, board)


async def update(interaction: Interaction, board: Board) -> None:
    """In place of the message that was clicked, unless that would complain in public."""
    bot = interaction.client
    if not reply.from_public_message(interaction):
        await reply.show(interaction, board_screen(board, bot.tiles.ready))
    elif board.notice:
        await send(interaction, board)
    else:
        await reply.show(interaction, _public_screen(interaction, board))
        await _whisper_secret(interaction, board)
        if board.contest:  # two players' replies can cross, so the post has the last word
            await bot.db.write(lifecycle.redraw, board.contest.id)


async def show_move(interaction: Interaction, board: Board) -> None:
    """The channel follows a public game even when it is played from a private message."""
    await update(interaction, board)
    unseen = _is_public(interaction, board) and not reply.from_public_message(interaction)
    if unseen and not await audience.quiet_note(interaction):
        await send(interaction, board)


def guess_button(board: Board) -> Button:
    style = ButtonStyle.blurple
    return guessing.open_form.button(_("Guess"), board.id, board.owner_id, style=style)


def _public_screen(interaction: Interaction, board: Board) -> Screen:
    with speech.for_everyone(interaction):
        return board_screen(board.for_everyone(), interaction.client.tiles.ready)


def _is_public(interaction: Interaction, board: Board) -> bool:
    return board.public and not board.notice and reply.can_be_public(interaction)


def _playing_buttons(board: Board) -> list[Button | None]:
    counts, practice = board.mode.gives_counts, board.kind == Kind.PRACTICE
    return [
        guess_button(board),
        notes.open_form.button(_("Notes"), board.id) if counts else None,
        coaching.offer_hint.button(_("Hint"), board.id) if practice else None,
        learning.explain.button(_("How to play"), board.mode.key, board.id)
        if counts or not board.turns
        else None,
        quitting.ask.button(_("Give up") if board.owner_id else _("End"), board.id),
    ]


def _after_buttons(board: Board) -> list[Button | None]:
    review = coaching.review.button(_("Review"), board.id, None) if board.turns else None
    if board.owner_id is None:
        return [review]
    again = _("Play again")
    if board.kind != Kind.PRACTICE:
        again = _("Practise {game}", game=board.mode.name)
    unplayed = board.placing.unplayed if board.placing else []
    return [
        *home.daily_buttons(unplayed),
        sharing.share.button(_("Share"), board.id, style=ButtonStyle.green),
        None if board.contest else starting.play_again.button(again, board.id),
        review,
        cards.see_boards.button(_("See boards"), board.number or 0, board.mode.key, None)
        if board.placing
        else None,
        home.menu_button(),
    ]


async def _whisper_secret(interaction: Interaction, board: Board) -> None:
    """After the cheat code on a public board, tell the one who typed it."""
    if board.secret and board.turns and board.turns[-1].clue is None and not board.over:
        await reply.send(interaction, Screen(results.reveal(board.secret, board.mode)))
