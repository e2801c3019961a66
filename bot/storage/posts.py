"""Messages that the bot keeps up to date."""

from typing import Any, NamedTuple

from bot.enums import OutboxKind
from bot.storage import Db, outbox, sql
from bot.storage.outbox import Priority


class Post(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    contest_id: int | None
    day: int | None  # that it recaps
    card: int | None  # the day whose card it is
    message_id: int | None

    @property
    def outbox_kind(self) -> OutboxKind:
        return (
            OutboxKind.CONTEST
            if self.contest_id
            else OutboxKind.CARD
            if self.card
            else OutboxKind.RECAP
        )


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


def of_card(db: Db, place_id: int, day: int) -> Post | None:
    return _first(db, "place_id = ? AND card = ?", place_id, day)


def first_card_from(db: Db, place_id: int, day: int) -> Post | None:
    where = "place_id = ? AND card >= ? AND message_id IS NOT NULL ORDER BY card"
    return _first(db, where, place_id, day)


def last_card_before(db: Db, place_id: int, day: int) -> int | None:
    """The day of the last one that reached its channel."""
    where = "place_id = ? AND card < ? AND message_id IS NOT NULL ORDER BY card DESC"
    return post.card if (post := _first(db, where, place_id, day)) else None


def create(db: Db, **columns: Any) -> Post:
    blank: dict[str, Any] = dict.fromkeys(Post._fields)
    return Post(**blank | columns | {"id": sql.insert(db, "posts", **columns)})


def update(db: Db, post: Post, **columns: Any) -> Post:
    sql.update(db, "posts", post.id, **columns)
    return post._replace(**columns)


def enqueue_redraw(
    db: Db, post: Post, priority: Priority, *, due_at: int = 0, before_card: bool = False
) -> None:
    """Have it drawn again."""
    outbox.enqueue(
        db,
        post.outbox_kind,
        place_id=post.place_id,
        subject_id=post.id,
        # A card rests longer between edits, which mustn't hold up a game in the same channel.
        queue=f"card {post.channel_id}" if post.card or before_card else post.channel_id,
        priority=priority,
        due_at=due_at,
    )
