from contextlib import suppress

import discord

from bot.cogs.admin.screens import access
from bot.cogs.nonstop import codes, render
from bot.cogs.nonstop.service import chat, scores, words
from bot.cogs.standings.service.leaderboards import Query
from bot.core.codes import Period, Priority
from bot.core.kit import Bot, Interaction, reply
from bot.core.kit.actions import action, button
from bot.core.kit.screen import Button, Screen
from bot.core.screens import board as boards
from bot.core.screens import chat_access
from bot.core.screens.board import Buttons, Controls
from bot.core.screens.posts import message_of, publish, send_once
from bot.core.service import Caller, posts
from bot.core.service.games.boards import Board
from bot.core.service.outbox import OutboxEntry
from bot.core.service.posts import Post
from bot.engine import MODES, Mode
from bot.messages import _

# With this many messages below a board, its next update is a new message instead of an edit.
OUT_OF_SIGHT = 3

_FAR_OUT_OF_SIGHT = 12  # With this many, it moves even without a guess.
_STALE_SECONDS = 30  # An older message was replayed after a lost connection.


class MessagesBelow(dict[int, int]):
    """How many messages are below each nonstop channel's board, by the channel's id.

    It is kept in memory, since every message in every server is checked against it.
    """


class NonstopControls(Controls):
    def playing(self, board: Board, offered: Buttons) -> Buttons:
        rules = button(_("How to play"), "nonstop-rules", board.mode.key)
        return [boards.guess_button(board), *offered, rules]

    def finished(self, board: Board, offered: Buttons) -> Buttons:
        return [leaderboard_button(board.mode), *offered]


async def read_message(bot: Bot, message: discord.Message) -> None:
    """Count a message that has pushed the board up, and play it if it is a guess."""
    channel_id, author, sent = message.channel.id, message.author, message.created_at.timestamp()
    if author == bot.user or not message.guild:
        return
    bot.memory(MessagesBelow)[channel_id] += 1
    if not chat_access.is_from_person(message) or bot.clock.now() - sent >= _STALE_SECONDS:
        return
    # Without Message Content, a message still has its text if it mentions the bot.
    word = chat.single_word(message.content) if bot.reads_chat else None
    if word and bot.limiter.admit_message(message):
        caller = Caller(
            author.id, author.display_name, message.guild.id, channel_id, sent, message.id
        )
        may_react = chat_access.can_react(message.channel)
        await bot.db.write(words.play_typed, caller, word, may_react=may_react)
    below = bot.memory(MessagesBelow).get(channel_id, 0)
    if below >= _FAR_OUT_OF_SIGHT and access.can_post(message.channel):
        await bot.db.write(words.redraw_board, channel_id)


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if not (post and (found := await bot.db.read(words.board_of_post, post))):
        return
    board, is_newest = found
    await bot.tiles.request_upload(board.mode.language)
    next_step = render.next_step(board, by_typing=bot.reads_chat)
    screen = boards.board_screen(board, bot.tiles.ready).with_block(next_step)
    below = bot.memory(MessagesBelow).get(post.channel_id, 0)
    is_buried = is_newest and below >= OUT_OF_SIGHT and entry.priority == Priority.LIVE
    has_stopped = post.channel_id not in bot.memory(MessagesBelow)
    if has_stopped and board.over and not post.message_id:
        return  # Nobody ever saw it.
    # A locked channel takes no new message, so there the old one is kept up to date.
    if not post.message_id or (is_buried and access.can_post(bot.get_channel(post.channel_id))):
        await _send(bot, entry, post, screen, below)
        return
    try:
        await publish(bot, entry, post, screen, followed=is_newest and not board.over)
    except discord.NotFound:
        if not has_stopped:  # Otherwise its channel has been deleted, and forgotten.
            raise


async def _send(bot: Bot, entry: OutboxEntry, post: Post, screen: Screen, below: int) -> None:
    message_id = await send_once(bot, entry, post.channel_id, screen)
    if post.channel_id in bot.memory(MessagesBelow):
        bot.memory(MessagesBelow)[post.channel_id] -= below
    await bot.db.write(words.record_moved, post, message_id, entry)


async def deliver_deletion(bot: Bot, entry: OutboxEntry) -> None:
    if post := await bot.db.read(posts.get, entry.subject_id):
        with suppress(discord.NotFound, discord.Forbidden):
            await message_of(bot, post).delete()
        await bot.db.write(posts.delete, post)


@action("nonstop-rules")
async def show_rules(interaction: Interaction, mode: str) -> None:
    blocks = render.rules(MODES[mode], by_typing=interaction.client.reads_chat)
    buttons = [
        leaderboard_button(MODES[mode]),
        button(_("The game's rules"), "game-rules", mode),
    ]
    await reply.send(interaction, Screen(*blocks, buttons=buttons))


def leaderboard_button(mode: Mode) -> Button:
    query = Query(scores.leaderboard_mode(mode.key), codes.NONSTOP, Period.WEEK)
    return button(_("Leaderboard"), "ranks", 0, *query, 0)
