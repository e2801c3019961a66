"""This module finds the posts that are a day's card."""

from bot.storage import Db, sql
from bot.storage.posts import Post

_SENT = "posts WHERE place_id = ? AND message_id IS NOT NULL"


def of_day(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND card = ?", place_id, day)


def first_sent_from(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, f"{_SENT} AND card >= ? ORDER BY card", place_id, day)


def last_day_sent_before(db: Db, place_id: int, day: int) -> int | None:
    post = sql.first(db, Post, f"{_SENT} AND card < ? ORDER BY card DESC", place_id, day)
    return post.card if post else None
