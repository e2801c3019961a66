"""Keeping track of the bot's own messages, and of the reactions that it has yet to add."""

from bot.core.codes import Priority
from bot.core.storage import Db, outbox, posts
from bot.core.storage.outbox import OutboxEntry
from bot.core.storage.posts import Post as Post
from bot.core.storage.posts import delete as delete
from bot.core.storage.posts import get as get

_MAX_WAITING_REACTIONS = 5  # in a channel


def outbox_entry_of(db: Db, contest_id: int) -> OutboxEntry | None:
    post = posts.of_contest(db, contest_id)
    return outbox.get(db, post.kind, post.place_id, post.id) if post else None


def record_sent(db: Db, post: Post, message_id: int, entry: OutboxEntry) -> None:
    """Store a post's message. If an earlier try may have sent it, it is stale and is edited."""
    posts.set_message(db, post, message_id)
    if entry.tried_at is not None:
        posts.enqueue_redraw(db, post, Priority(entry.priority), queue=entry.queue)


def send_again(db: Db, post: Post, entry: OutboxEntry) -> None:
    """Have a post sent anew, because its message has gone while people still follow it."""
    posts.enqueue_redraw(db, posts.set_message(db, post, None), Priority.LIVE, queue=entry.queue)


def react(
    db: Db, kind: str, place_id: int, channel_id: int, message_id: int, *, even_late: bool = False
) -> None:
    """Have a message reacted to, unless that would come too late. `kind` starts with `react`."""
    if even_late or posts.count_reactions(db, channel_id) < _MAX_WAITING_REACTIONS:
        post = posts.create(db, kind, place_id, channel_id, message_id=message_id)
        posts.enqueue_redraw(db, post, Priority.NEWS, queue=f"reactions {channel_id}")
