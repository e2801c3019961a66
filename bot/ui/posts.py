"""Shared messages on screen (contests and recaps), and their buttons."""

import discord
from discord import ButtonStyle

from bot.engine import MODES, Refusal
from bot.render import recap as render_recap
from bot.render import spectacle as render
from bot.render import text
from bot.render.themes import Tiles
from bot.services import dailies, recaps, together
from bot.services.boards import Board
from bot.services.paging import slice_page
from bot.services.recaps import Recap
from bot.services.spectating import Spectacle
from bot.storage import contests
from bot.storage.contests import State
from bot.storage.games import Kind
from bot.storage.posts import Post
from bot.ui import Interaction, caller_of, reply
from bot.ui.actions import action, page_buttons
from bot.ui.boards import board_screen, join, send_board, start_daily
from bot.ui.permissions import check_can_post_here
from bot.ui.screen import BRAND, MUTED, WARNING, Screen

_RESULTS_PER_PAGE = 20


def post_screen(subject: Spectacle | Recap, tiles: Tiles) -> Screen:
    if isinstance(subject, Recap):
        return _recap_screen(subject)
    if subject.kind == Kind.COOP and (board := subject.entrants[0].board):
        again = [start_coop.button("Play again", subject.mode.key)] if board.over else []
        return board_screen(board, tiles, *again, public=True)
    match subject.kind, subject.state:
        case Kind.CHALLENGE, State.OPEN:
            buttons = [
                join.button("Play", subject.id, style=ButtonStyle.blurple),
                ask_close.button("Close", subject.id),
            ]
        case Kind.DUEL, State.INVITED:
            buttons = [
                accept.button("Accept", subject.id, style=ButtonStyle.green),
                decline.button("Decline", subject.id),
            ]
        case Kind.DUEL, State.OPEN:
            buttons = [join.button("My board", subject.id, style=ButtonStyle.blurple)]
        case Kind.DUEL, State.CLOSED:
            buttons = [rematch.button("Rematch", subject.id)]
        case _:
            buttons = []
    blocks = render.duel(subject, tiles) if subject.kind == Kind.DUEL else render.challenge(subject)
    live = subject.state in (State.INVITED, State.OPEN)
    return Screen(*blocks, buttons=buttons, colour=BRAND if live else MUTED)


async def announce(interaction: Interaction, post: Post, confirmation: str) -> None:
    """Post a new contest, or take it back if Discord won't let us.

    It is a message of its own, because anyone can see the options behind a command's public reply.
    """
    bot = interaction.client
    if failure := await bot.publisher.open(post):
        await bot.db.write(contests.delete, post.contest_id or 0)
        raise Refusal(f"I couldn't post here: {failure}")
    await reply.send(interaction, Screen(confirmation))


@action("coop")
async def start_coop(interaction: Interaction, mode: str) -> None:
    check_can_post_here(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    opened = await db.write(together.open_coop, caller, mode)
    if isinstance(opened, Board):
        await send_board(interaction, opened)
    else:
        await announce(interaction, opened, "The board is up, and your `/guess` now goes to it.")
        await db.write(together.join, caller, opened.contest_id or 0)


@action("close?")
async def ask_close(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.read(together.closable, caller_of(interaction), contest_id)
    question = "Close this challenge and show the word? Anyone still playing will be stopped."
    confirm = close.button("Yes, close it", contest_id, style=ButtonStyle.red)
    await reply.send(interaction, Screen(question, buttons=[confirm], colour=WARNING))


@action("close")
async def close(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.write(together.close_challenge, caller_of(interaction), contest_id)
    interaction.client.publisher.refresh(interaction.channel_id)
    await reply.show(interaction, Screen("The challenge is closed."))


@action("accept")
async def accept(interaction: Interaction, contest_id: int) -> None:
    caller = caller_of(interaction)
    board, host_id = await interaction.client.db.write(together.accept, caller, contest_id)
    await send_board(interaction, board)
    if host_id:  # the clock is running, and they may have looked away
        news = (
            f"<@{host_id}>, **{text.name(caller.name)}** has accepted. Press **My board** to play."
        )
        await interaction.followup.send(
            view=Screen(news, buttons=[join.button("My board", contest_id)]),
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(host_id)]),
        )


@action("decline")
async def decline(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.write(together.decline, caller_of(interaction), contest_id)
    interaction.client.publisher.refresh(interaction.channel_id)
    await reply.acknowledge(interaction)


@action("rematch")
async def rematch(interaction: Interaction, contest_id: int) -> None:
    check_can_post_here(interaction)
    next_duel = await interaction.client.db.write(
        together.rematch, caller_of(interaction), contest_id
    )
    if isinstance(next_duel, Post):
        await announce(interaction, next_duel, "You've asked for a rematch.")
    else:
        await accept.run(interaction, next_duel.id)


@action("daily")
async def play_daily(interaction: Interaction, mode: str) -> None:
    await start_daily(interaction, mode)


@action("results")
async def all_results(interaction: Interaction, day: int, page_number: int) -> None:
    recap = await interaction.client.db.read(recaps.recap, caller_of(interaction).place_id, day)
    page = slice_page(render_recap.every_result(recap), page_number, _RESULTS_PER_PAGE)
    screen = Screen(
        render_recap.heading(recap),
        text.lines(*page.items) or "Nobody played.",
        buttons=page_buttons(page, lambda label, number: all_results.button(label, day, number)),
    )
    answer = reply.send if reply.from_public_message(interaction) else reply.show
    await answer(interaction, screen)


def _recap_screen(recap: Recap) -> Screen:
    buttons = [
        play_daily.button(f"Today's {MODES[mode].name}", mode, style=ButtonStyle.blurple)
        for mode in dailies.GAMES
    ]
    if any(puzzle.results for puzzle in recap.puzzles):
        buttons.append(all_results.button("All results", recap.day, 0))
    puzzles = map(render_recap.puzzle, recap.puzzles)
    return Screen(render_recap.heading(recap), *puzzles, buttons=buttons)
