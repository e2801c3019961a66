"""Where the bot's own messages are."""

from bot.storage import Db, outbox, posts
from bot.storage.outbox import OutboxEntry, Priority
from bot.storage.posts import Post, get

__all__ = ["Post", "get", "outbox_entry_of", "record_sent", "send_again"]


def outbox_entry_of(db: Db, contest_id: int) -> OutboxEntry | None:
    post = posts.of_contest(db, contest_id)
    return outbox.get(db, post.outbox_kind, post.place_id, post.id) if post else None


def record_sent(db: Db, post: Post, message_id: int) -> None:
    posts.update(db, post, message_id=message_id, channel_id=post.channel_id)


def send_again(db: Db, post: Post) -> None:
    """Its message has gone, and people are still following it."""
    posts.enqueue_redraw(db, posts.update(db, post, message_id=None), Priority.LIVE)
