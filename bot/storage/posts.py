"""Messages that the bot keeps up to date."""

from typing import Any, NamedTuple

from bot.storage import Db, errands, sql
from bot.storage.errands import Priority
from bot.terms import Topic


class Post(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    contest_id: int | None
    day: int | None
    message_id: int | None

    @property
    def topic(self) -> Topic:
        return Topic.CONTEST if self.contest_id else Topic.RECAP


def _first(db: Db, where: str, *parameters: int) -> Post | None:
    query = f"SELECT {', '.join(Post._fields)} FROM posts WHERE {where}"
    row = db.execute(query, parameters).fetchone()
    return Post._make(row) if row else None


def get(db: Db, post_id: int) -> Post | None:
    return _first(db, "id = ?", post_id)


def of_contest(db: Db, contest_id: int) -> Post | None:
    return _first(db, "contest_id = ?", contest_id)


def of_day(db: Db, place_id: int, day: int) -> Post | None:
    return _first(db, "place_id = ? AND day = ?", place_id, day)


def create(db: Db, **columns: Any) -> Post:
    blank: dict[str, Any] = dict.fromkeys(Post._fields)
    return Post(**blank | columns | {"id": sql.insert(db, "posts", **columns)})


def update(db: Db, post: Post, **columns: Any) -> Post:
    sql.update(db, "posts", post.id, **columns)
    return post._replace(**columns)


def touch(db: Db, post: Post, priority: Priority, *, due_at: int = 0) -> None:
    """Have it drawn again."""
    errands.owe(
        db,
        post.topic,
        place_id=post.place_id,
        subject_id=post.id,
        lane=post.channel_id,
        priority=priority,
        due_at=due_at,
    )
