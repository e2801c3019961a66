"""Where the bot's own messages are."""

from bot.storage import Db, errands, posts
from bot.storage.errands import Errand, Priority
from bot.storage.posts import Post, get

__all__ = ["Post", "first_errand", "get", "lost", "placed"]


def first_errand(db: Db, contest_id: int) -> Errand | None:
    post = posts.of_contest(db, contest_id)
    return errands.get(db, post.topic, post.place_id, post.id) if post else None


def placed(db: Db, post: Post, message_id: int) -> None:
    posts.update(db, post, message_id=message_id, channel_id=post.channel_id)


def lost(db: Db, post: Post) -> None:
    """Its message has gone, and people are still following it."""
    posts.touch(db, posts.update(db, post, message_id=None), Priority.LIVE)
