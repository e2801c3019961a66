"""This module keeps track of where the bot's own messages are."""

from bot.enums import Priority
from bot.services import cards
from bot.storage import Db, outbox, posts
from bot.storage.outbox import OutboxEntry
from bot.storage.posts import Post, delete, get

__all__ = ["Post", "delete", "get"]


def outbox_entry_of(db: Db, contest_id: int) -> OutboxEntry | None:
    post = posts.of_contest(db, contest_id)
    return outbox.get(db, post.outbox_kind, post.place_id, post.id) if post else None


def record_sent(db: Db, post: Post, message_id: int, entry: OutboxEntry) -> None:
    """Store a post's message. If an earlier try may have sent it, it is stale and is edited."""
    if post.card and cards.home_channel(db, post.place_id) != post.channel_id:
        cards.leave_behind(db, post._replace(message_id=message_id))  # it moved during the send
        return
    posts.update(db, post, message_id=message_id, channel_id=post.channel_id)
    if entry.tried_at is not None:
        posts.enqueue_redraw(db, post, Priority(entry.priority))


def send_again(db: Db, post: Post) -> None:
    """Have a post sent anew, because its message has gone while people still follow it."""
    posts.enqueue_redraw(db, posts.update(db, post, message_id=None), Priority.LIVE)
