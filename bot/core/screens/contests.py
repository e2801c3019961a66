"""A contest's post, and joining one from it."""

from discord import ButtonStyle

from bot.core import codes
from bot.core.codes import ContestState
from bot.core.kit import Bot, Interaction, answers_only, read, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import BRAND, MUTED, Button, Screen
from bot.core.render import notices, text
from bot.core.render.looks import LOOKS
from bot.core.render.themes import Tiles
from bot.core.screens import board as boards
from bot.core.screens import refreshing
from bot.core.screens.board import CONTROLS
from bot.core.screens.posts import publish
from bot.core.service import posts
from bot.core.service.calendar import HOUR
from bot.core.service.contests import lifecycle, views
from bot.core.service.contests.views import ContestView
from bot.core.service.outbox import OutboxEntry
from bot.core.service.rules import RULES
from bot.errors import Refusal
from bot.messages import _


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if not (post and (view := await bot.db.read(views.view, post.contest_id))):
        return
    await bot.tiles.request_upload(view.mode.language)
    contest = view.contest
    followed = contest.closed_at is None or bot.clock.now() - contest.closed_at <= HOUR
    ping = [contest.guest_id] if contest.guest_id and contest.state == ContestState.INVITED else []
    screen = post_screen(view, bot.tiles.ready)
    await publish(bot, entry, post, screen, followed=followed, ping=ping)


def post_screen(view: ContestView, tiles: Tiles) -> Screen:
    look, buttons = LOOKS[view.contest.kind], CONTROLS[view.contest.kind].on_post(view)
    if view.rules.one_board and (board := view.entrants[0].board):
        return boards.board_screen(board, tiles, *buttons)
    return Screen(
        text.heading(_(look.title, game=view.mode.name)),
        *look.post(view, tiles),
        buttons=buttons,
        colour=MUTED if view.contest.closed_at else BRAND,
    )


async def announce(
    interaction: Interaction, contest_id: int, news: str, next_step: Button | None = None
) -> None:
    """Post a new contest, or take it back if Discord won't let us.

    It is a message of its own, because anyone can see the options behind a command's public reply.
    """
    bot = interaction.client
    if answers_only(interaction):
        await _announce_in_reply(interaction, contest_id)
        return
    entry = await bot.db.read(posts.outbox_entry_of, contest_id)
    if entry and (error_code := await bot.outbox.run_now(entry)):
        await bot.db.write(lifecycle.discard, contest_id)
        raise Refusal("I couldn't post here. {cause}", cause=notices.discord_error(error_code))
    await reply.send(interaction, Screen(news, buttons=[next_step or menu_button()]))


async def _announce_in_reply(interaction: Interaction, contest_id: int) -> None:
    contest = await read(interaction, lifecycle.find, contest_id)
    if RULES[contest.kind].host_sets_word:  # A press has no options to give the word away.
        post = button(
            _("Show it to the chat"), "contest-post", contest_id, style=ButtonStyle.blurple
        )
        await reply.send(
            interaction, Screen(_("Your word is hidden. Now let the others play."), buttons=[post])
        )
    else:
        await post_in_reply(interaction, contest_id)


@action("contest-post")
async def post_in_reply(interaction: Interaction, contest_id: int) -> None:
    await refreshing.send(interaction, codes.CONTEST, contest_id)


async def live_reply(interaction: Interaction, contest_id: int) -> Screen:
    view = await read(interaction, views.for_caller, contest_id)
    await interaction.client.tiles.request_upload(view.mode.language)
    return post_screen(view, interaction.client.tiles.ready)


@action("join")
async def join(interaction: Interaction, contest_id: int) -> None:
    await boards.send(interaction, await write(interaction, lifecycle.join, contest_id))


async def deliver_notice(bot: Bot, entry: OutboxEntry) -> None:
    """Tell the people who were waiting for a contest its news, or take their names off that."""
    post = await bot.db.read(posts.get, entry.subject_id)
    if not (post and (view := await bot.db.read(views.of_notice, post))):
        return
    if view.host and (view.guest or not view.contest.guest_id):
        news = LOOKS[view.contest.kind].announcement(view)
        screen = Screen(news, buttons=CONTROLS[view.contest.kind].on_post(view) or [menu_button()])
        await publish(bot, entry, post, screen, ping=view.rules.waiting(view.contest))
    elif post.message_id:
        gone = _("This was about a player who has deleted their data.")
        await publish(bot, entry, post, Screen(gone, buttons=[menu_button()], colour=MUTED))
