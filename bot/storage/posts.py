"""Shared messages, and whether each needs drawing again."""

from typing import NamedTuple

from bot.storage import Db, sql


class Post(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    contest_id: int | None
    day: int | None
    message_id: int | None
    changes: int


_SELECT = f"SELECT {', '.join(Post._fields)} FROM posts WHERE "


def add_contest(db: Db, place_id: int, channel_id: int, contest_id: int) -> None:
    """Not yet stale: the command that opens a contest sends its first message."""
    sql.insert(
        db, "posts", place_id=place_id, channel_id=channel_id, contest_id=contest_id, changes=0
    )


def of_contest(db: Db, contest_id: int) -> Post:
    return Post._make(db.execute(_SELECT + "contest_id = ?", (contest_id,)).fetchone())


def add_recap(db: Db, place_id: int, channel_id: int, day: int) -> None:
    statement = "INSERT OR IGNORE INTO posts (place_id, channel_id, day) VALUES (?, ?, ?)"
    db.execute(statement, (place_id, channel_id, day))
    db.owes_discord = True


def retry_recap(db: Db, place_id: int, channel_id: int, day: int) -> None:
    unposted = "place_id = ? AND day = ? AND message_id IS NULL"
    db.execute(f"UPDATE posts SET channel_id = ? WHERE {unposted}", (channel_id, place_id, day))
    _touch(db, unposted, place_id, day)


def touch_contest(db: Db, contest_id: int) -> None:
    _touch(db, "contest_id = ?", contest_id)


def touch_recap(db: Db, place_id: int, day: int) -> None:
    """A recap that failed to post stays unposted."""
    _touch(
        db, "place_id = ? AND day = ? AND (message_id IS NOT NULL OR changes > 0)", place_id, day
    )


def _touch(db: Db, where: str, *parameters: int) -> None:
    if db.execute(f"UPDATE posts SET changes = changes + 1 WHERE {where}", parameters).rowcount:
        db.owes_discord = True


def stale_channels(db: Db) -> list[int]:
    return sql.column(db, "SELECT DISTINCT channel_id FROM posts WHERE changes > 0")


def next_stale(db: Db, channel_id: int) -> Post | None:
    """News before corrections to old posts; then the longest waiting, so that none starves."""
    where = """channel_id = ? AND changes > 0 ORDER BY message_id IS NULL OR EXISTS (
        SELECT 1 FROM contests WHERE id = contest_id AND (closed_at IS NULL OR closed_at > drawn_at)
    ) DESC, drawn_at, id LIMIT 1"""
    row = db.execute(_SELECT + where, (channel_id,)).fetchone()
    return Post._make(row) if row else None


def mark_drawn(db: Db, post: Post, message_id: int | None, now: int) -> None:
    """Changes made since `post` was read stay counted."""
    statement = "UPDATE posts SET changes = changes - ?, message_id = ?, drawn_at = ? WHERE id = ?"
    db.execute(statement, (post.changes, message_id, now, post.id))
