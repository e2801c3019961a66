"""Messages that the bot keeps up to date, whatever they show."""

from bot.services import recaps
from bot.services.contests import views
from bot.services.contests.views import ContestView
from bot.services.recaps import Recap
from bot.storage import Db, places, posts
from bot.storage.posts import Post, next_stale, of_contest, stale_channels

__all__ = ["Post", "drawn", "next_stale", "of_contest", "stale_channels", "subject"]


def subject(db: Db, post: Post) -> ContestView | Recap:
    if post.day is not None:
        return recaps.recap(db, post.place_id, post.day)
    return views.view(db, post.contest_id or 0)


def drawn(db: Db, post: Post, message_id: int | None, *, now: int, error_code: int | None) -> None:
    """Note that a post is up to date, or why it can't be."""
    posts.mark_drawn(db, post, message_id, now)
    new_recap = post.day is not None and post.message_id is None
    if new_recap and places.get(db, post.place_id).recap_channel_id:
        places.update(db, post.place_id, recap_error=error_code and str(error_code))
