"""This module finds the posts that are a day's card."""

from bot.storage import Db, sql
from bot.storage.posts import SENT_OR_SENDING, Post


def of_day(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND card = ?", place_id, day)


def first_sent_from(db: Db, place_id: int, day: int) -> Post | None:
    source = f"posts WHERE place_id = ? AND card >= ? AND {SENT_OR_SENDING} ORDER BY card"
    return sql.first(db, Post, source, place_id, day)


def last_day_sent_before(db: Db, place_id: int, day: int) -> int | None:
    source = "posts WHERE place_id = ? AND card < ? AND message_id IS NOT NULL ORDER BY card DESC"
    return post.card if (post := sql.first(db, Post, source, place_id, day)) else None
