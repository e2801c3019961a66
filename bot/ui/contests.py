"""This module draws a contest's post, and handles its buttons."""

import discord
from discord import ButtonStyle

from bot.enums import ContestState
from bot.errors import Refusal
from bot.messages import _
from bot.render import admin, text
from bot.render.contests import RENDERERS
from bot.render.themes import Tiles
from bot.services import posts
from bot.services.common.calendar import HOUR
from bot.services.contests import challenge, coop, duel, lifecycle, views
from bot.services.contests.views import ContestView
from bot.services.outbox import OutboxEntry
from bot.services.play.boards import Board
from bot.ui.buttons import menu_button
from bot.ui.kit import Bot, Interaction, caller_of, read, reply, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.permissions import check_can_post_here
from bot.ui.kit.screen import BRAND, MUTED, Button, Screen, confirmation
from bot.ui.play import board as boards
from bot.ui.posts import publish, send_once


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if not (post and (view := await bot.db.read(views.view, post.contest_id or 0))):
        return
    await bot.tiles.request_upload(view.mode.language)
    contest = view.contest
    followed = contest.closed_at is None or bot.clock.now() - contest.closed_at <= HOUR
    ping = [contest.guest_id] if contest.guest_id and contest.state == ContestState.INVITED else []
    screen = post_screen(view, bot.tiles.ready)
    await publish(bot, entry, post, screen, followed=followed, ping=ping)


async def deliver_result(bot: Bot, entry: OutboxEntry) -> None:
    """Tell the people who were waiting for a contest how it ended."""
    view = await bot.db.read(views.view, entry.subject_id)
    if view is None or not view.host or (view.contest.guest_id and not view.guest):
        return  # One of them has deleted their data.
    news = RENDERERS[view.rules.kind].announcement(view)
    screen = Screen(news, buttons=_buttons(view) or [menu_button()])
    await send_once(bot, entry, view.contest.channel_id, screen, view.rules.waiting(view.contest))


def post_screen(view: ContestView, tiles: Tiles) -> Screen:
    renderer = RENDERERS[view.rules.kind]
    if view.rules.one_board and (board := view.entrants[0].board):
        more = button(_(renderer.join_label), "join", view.contest.id)
        if board.over:
            more = button(_("Play again"), "coop", view.mode.key, board.list_id, None)
        return boards.board_screen(board, tiles, more)
    return Screen(
        text.heading(_(renderer.title, game=view.mode.name)),
        *renderer.post(view, tiles),
        buttons=_buttons(view),
        colour=MUTED if view.contest.closed_at else BRAND,
    )


def _buttons(view: ContestView) -> list[Button | None]:
    match view.contest.state:
        case ContestState.INVITED:
            return [
                button(_("Accept"), "accept", view.contest.id, style=ButtonStyle.green),
                button(_("Decline"), "decline", view.contest.id),
                button(_("Withdraw"), "withdraw", view.contest.id),
            ]
        case ContestState.OPEN:
            label = _(RENDERERS[view.rules.kind].join_label)
            return [
                button(label, "join", view.contest.id, style=ButtonStyle.blurple),
                button(_("Close"), "close?", view.contest.id)
                if view.rules.host_sets_word
                else None,
            ]
        case ContestState.CLOSED if view.rules.rematch:
            return [
                button(_("Rematch"), "rematch", view.contest.id, style=ButtonStyle.blurple),
                button(_("My board"), "join", view.contest.id),
            ]
    return []


async def announce(
    interaction: Interaction, contest_id: int, news: str, next_step: Button | None = None
) -> None:
    """Post a new contest, or take it back if Discord won't let us.

    It is a message of its own, because anyone can see the options behind a command's public reply.
    """
    bot = interaction.client
    entry = await bot.db.read(posts.outbox_entry_of, contest_id)
    if entry and (error_code := await bot.outbox.run_now(entry)):
        await bot.db.write(lifecycle.discard, contest_id)
        raise Refusal("I couldn't post here. {cause}", cause=admin.discord_error(error_code))
    await reply.send(interaction, Screen(news, buttons=[next_step or menu_button()]))


@action("join")
async def join(interaction: Interaction, contest_id: int) -> None:
    await boards.send(interaction, await write(interaction, lifecycle.join, contest_id))


@action("coop")
async def start_coop(
    interaction: Interaction, mode: str, list_id: int | None = None, length: int | None = None
) -> None:
    check_can_post_here(interaction)
    started = await write(interaction, coop.start, mode, list_id, length)
    if isinstance(started, Board):
        await boards.send(interaction, started)
    else:
        news = _("The co-op has started. Type `/guess` to play.")
        await announce(interaction, started, news, button(_("My board"), "join", started))
        await write(interaction, lifecycle.join, started)


@action("close?")
async def ask_close(interaction: Interaction, contest_id: int) -> None:
    await read(interaction, challenge.closable, contest_id)
    question = _("Close this challenge and show the word? Anyone still playing will be stopped.")
    confirm = button(_("Yes, close it"), "close", contest_id)
    await reply.send(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "leave-be"))
    )


@action("close")
async def close(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, challenge.close, contest_id)
    await reply.show(interaction, Screen(_("The challenge is closed."), buttons=[menu_button()]))


@action("accept")
async def accept(interaction: Interaction, contest_id: int) -> None:
    caller = caller_of(interaction)
    board, host_id = await write(interaction, duel.accept, contest_id)
    await boards.send(interaction, board)
    if host_id:  # the clock is running, and they may have looked away
        news = _(
            "<@{id}>, **{guest}** has accepted. Press **My board** to play.",
            id=host_id,
            guest=text.name(caller.name),
        )
        await interaction.followup.send(
            view=Screen(news, buttons=[button(_("My board"), "join", contest_id)]).view({}),
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(host_id)]),
        )


@action("decline")
async def decline(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, duel.decline, contest_id)
    await reply.acknowledge(interaction)


@action("withdraw")
async def withdraw(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, duel.withdraw, contest_id)
    await reply.acknowledge(interaction)


@action("rematch")
async def rematch(interaction: Interaction, contest_id: int) -> None:
    check_can_post_here(interaction)
    asked = await write(interaction, duel.rematch, contest_id)
    if asked.theirs:
        await accept(interaction, asked.contest_id)
    else:
        await announce(interaction, asked.contest_id, _("You've asked for a rematch."))
