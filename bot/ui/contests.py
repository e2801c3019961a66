"""A contest's post, and its buttons."""

from typing import TYPE_CHECKING

import discord
from discord import ButtonStyle

from bot.errors import Refusal
from bot.messages import _
from bot.render import admin, text
from bot.render.contests import RENDERERS
from bot.render.themes import Tiles
from bot.services import posts
from bot.services.common.calendar import HOUR
from bot.services.contests import challenge, coop, duel, lifecycle, views
from bot.services.contests.views import ContestView
from bot.services.errands import Errand
from bot.services.play.boards import Board
from bot.terms import State
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_can_post_here
from bot.ui.kit.screen import BRAND, MUTED, WARNING, Button, Screen
from bot.ui.play import board as boards
from bot.ui.posts import publish

if TYPE_CHECKING:
    from bot.client import CincoBot


async def deliver(bot: "CincoBot", errand: Errand) -> None:
    post = await bot.db.read(posts.get, errand.subject_id)
    if not (post and (view := await bot.db.read(views.view, post.contest_id or 0))):
        return
    bot.tiles.want(view.mode.language)
    await publish(
        bot,
        errand,
        post,
        post_screen(view, bot.tiles.ready),
        followed=view.closed_at is None or bot.clock.now() - view.closed_at <= HOUR,
        ping=view.guest_id if view.state == State.INVITED else None,
    )


def post_screen(view: ContestView, tiles: Tiles) -> Screen:
    renderer = RENDERERS[view.rules.kind]
    if view.rules.one_board and (board := view.entrants[0].board):
        more = join.button(_(renderer.join_label), view.id)
        if board.over:
            more = start_coop.button(_("Play again"), view.mode.key, board.list_id, None)
        return boards.board_screen(board, tiles, more)
    return Screen(
        text.heading(_(renderer.title, game=view.mode.name)),
        *renderer.post(view, tiles),
        buttons=_buttons(view),
        colour=MUTED if view.closed_at else BRAND,
    )


def _buttons(view: ContestView) -> list[Button | None]:
    match view.state:
        case State.INVITED:
            return [
                accept.button(_("Accept"), view.id, style=ButtonStyle.green),
                decline.button(_("Decline"), view.id),
            ]
        case State.OPEN:
            label = _(RENDERERS[view.rules.kind].join_label)
            return [
                join.button(label, view.id, style=ButtonStyle.blurple),
                ask_close.button(_("Close"), view.id) if view.rules.hosted else None,
            ]
        case State.CLOSED if view.rules.rematch:
            return [rematch.button(_("Rematch"), view.id)]
    return []


async def announce(interaction: Interaction, contest_id: int, confirmation: str) -> None:
    """Post a new contest, or take it back if Discord won't let us.

    It is a message of its own, because anyone can see the options behind a command's public reply.
    """
    bot = interaction.client
    errand = await bot.db.read(posts.first_errand, contest_id)
    if errand and (error_code := await bot.outbox.run_now(errand)):
        await bot.db.write(lifecycle.discard, contest_id)
        raise Refusal("I couldn't post here. {cause}", cause=admin.discord_error(error_code))
    await reply.send(interaction, Screen(confirmation))


@action("join")
async def join(interaction: Interaction, contest_id: int) -> None:
    board = await interaction.client.db.write(lifecycle.join, caller_of(interaction), contest_id)
    await boards.send(interaction, board)


@action("coop")
async def start_coop(
    interaction: Interaction, mode: str, list_id: int | None = None, length: int | None = None
) -> None:
    check_can_post_here(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    started = await db.write(coop.start, caller, mode, list_id, length)
    if isinstance(started, Board):
        await boards.send(interaction, started)
    else:
        await announce(interaction, started, _("The board is up, and `/guess` now goes to it."))
        await db.write(lifecycle.join, caller, started)


@action("close?")
async def ask_close(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.read(challenge.closable, caller_of(interaction), contest_id)
    question = _("Close this challenge and show the word? Anyone still playing will be stopped.")
    confirm = close.button(_("Yes, close it"), contest_id, style=ButtonStyle.red)
    await reply.send(interaction, Screen(question, buttons=[confirm], colour=WARNING))


@action("close")
async def close(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.write(challenge.close, caller_of(interaction), contest_id)
    await reply.show(interaction, Screen(_("The challenge is closed.")))


@action("accept")
async def accept(interaction: Interaction, contest_id: int) -> None:
    caller = caller_of(interaction)
    board, host_id = await interaction.client.db.write(duel.accept, caller, contest_id)
    await boards.send(interaction, board)
    if host_id:  # the clock is running, and they may have looked away
        news = _(
            "<@{id}>, **{guest}** has accepted. Press **My board** to play.",
            id=host_id,
            guest=text.name(caller.name),
        )
        await interaction.followup.send(
            view=Screen(news, buttons=[join.button(_("My board"), contest_id)]).view({}),
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(host_id)]),
        )


@action("decline")
async def decline(interaction: Interaction, contest_id: int) -> None:
    await interaction.client.db.write(duel.decline, caller_of(interaction), contest_id)
    await reply.acknowledge(interaction)


@action("rematch")
async def rematch(interaction: Interaction, contest_id: int) -> None:
    check_can_post_here(interaction)
    asked = await interaction.client.db.write(duel.rematch, caller_of(interaction), contest_id)
    if asked.theirs:
        await accept.run(interaction, asked.contest_id)
    else:
        await announce(interaction, asked.contest_id, _("You've asked for a rematch."))
