"""This module gives a board its buttons, and decides which message it appears in."""

from discord import ButtonStyle

from bot.engine import Mode
from bot.enums import ContestKind, GameKind, Ladder, Outcome, Period
from bot.messages import _
from bot.render import results
from bot.render.play import board as render
from bot.render.themes import Tiles
from bot.services.contests import lifecycle
from bot.services.contests.rules import RULES
from bot.services.play.boards import Board
from bot.services.standings import nonstop_scores
from bot.services.standings.leaderboards import Query
from bot.ui import audience
from bot.ui.buttons import daily_buttons, menu_button
from bot.ui.kit import Interaction, locales, reply
from bot.ui.kit.actions import button
from bot.ui.kit.screen import BRAND, GOOD, MUTED, WARNING, Button, Screen


def board_screen(board: Board, tiles: Tiles, *more: Button | None) -> Screen:
    if board.notice:
        colour = WARNING
    else:
        colour = GOOD if board.outcome == Outcome.WON else MUTED if board.over else BRAND
    buttons = _game_over_buttons(board) if board.over else _playing_buttons(board)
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
    elif board.kind == ContestKind.NONSTOP:  # its post may have moved, and the outbox redraws it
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


def nonstop_leaderboard_button(mode: Mode) -> Button:
    query = Query(nonstop_scores.leaderboard_mode(mode.key), Ladder.NONSTOP, Period.WEEK)
    return button(_("Leaderboard"), "ranks", 0, *query, 0)


def _public_screen(interaction: Interaction, board: Board) -> Screen:
    with locales.for_everyone(interaction):
        return board_screen(board.for_everyone(), interaction.client.tiles.ready)


def _is_public(interaction: Interaction, board: Board) -> bool:
    return board.public and not board.notice and reply.can_be_public(interaction)


def _playing_buttons(board: Board) -> list[Button | None]:
    counts, practice = board.mode.gives_counts, board.kind == GameKind.PRACTICE
    notes = button(_("Notes"), "notes", board.id) if counts else None
    if board.kind == ContestKind.NONSTOP:
        return [
            guess_button(board),
            notes,
            nonstop_leaderboard_button(board.mode),
            button(_("How to play"), "nonstop-rules", board.mode.key),
        ]
    return [
        guess_button(board),
        notes,
        button(_("Hint"), "hint?", board.id) if practice else None,
        button(_("How to play"), "explain", board.mode.key, board.id, board.hard)
        if counts or not board.turns
        else None,
        button(_("Give up") if board.owner_id else _("End"), "giveup?", board.id),
    ]


def _game_over_buttons(board: Board) -> list[Button | None]:
    review = button(_("Review"), "review", board.id, None) if board.turns else None
    if board.kind == ContestKind.NONSTOP:
        return [nonstop_leaderboard_button(board.mode), review]
    if board.owner_id is None:
        return [review, menu_button()]
    if board.contest and (info := board.contest.round):
        if info.race_is_over:
            return [button(_("My rounds"), "race-rounds", info.race_id), review, menu_button()]
        return [
            button(
                _("See the others"), "race-watch", info.race_id, False, style=ButtonStyle.blurple
            ),
            review,
            button(_("Leave the race"), "race-leave", info.race_id),
        ]
    again = _("Play again")
    if board.kind != GameKind.PRACTICE:
        again = _("Practise {game}", game=board.mode.name)
    unplayed = board.placing.unplayed if board.placing else []
    return [
        *daily_buttons(unplayed),
        button(_("Share"), "share", board.id, style=ButtonStyle.green),
        None if board.contest else button(again, "again", board.id),
        _rematch_button(board),
        review,
        button(_("See boards"), "boards", board.number or 0, board.mode.key, None)
        if board.placing
        else None,
        menu_button(),
    ]


async def _send_secret_privately(interaction: Interaction, board: Board) -> None:
    """Tell the secret word to whoever has just used the cheat code on a public board."""
    if board.secret and board.turns and board.turns[-1].clue is None and not board.over:
        await reply.send(
            interaction,
            Screen(results.reveal(board.secret, board.mode), buttons=[guess_button(board)]),
        )


def _rematch_button(board: Board) -> Button | None:
    if board.contest and board.contest.closed and RULES[board.kind].rematch:
        return button(_("Rematch"), "rematch", board.contest.id, style=ButtonStyle.blurple)
    return None
