"""Posts: the channel messages that the bot keeps up to date."""

from typing import NamedTuple

from bot.core import codes
from bot.core.codes import Priority
from bot.core.storage import Db, outbox, sql
from bot.core.storage.contests import Contest


class Post(NamedTuple):
    id: int
    kind: str  # of its outbox entries
    place_id: int
    channel_id: int
    contest_id: int | None
    message_id: int | None


def get(db: Db, post_id: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE id = ?", post_id)


def of_contest(db: Db, contest_id: int | None) -> Post | None:
    return sql.first(db, Post, "posts WHERE contest_id = ?", contest_id)


def create(
    db: Db,
    kind: str,
    place_id: int,
    channel_id: int,
    *,
    contest_id: int | None = None,
    message_id: int | None = None,
) -> Post:
    columns = (kind, place_id, channel_id, contest_id, message_id)
    post_id = sql.insert(db, "posts", **dict(zip(Post._fields[1:], columns, strict=True)))
    return Post(post_id, *columns)


def set_message(db: Db, post: Post, message_id: int | None) -> Post:
    """Store a post's message, and the channel that `post` has."""
    sql.update(db, "posts", post.id, channel_id=post.channel_id, message_id=message_id)
    return post._replace(message_id=message_id)


def delete(db: Db, post: Post) -> None:
    db.execute("DELETE FROM posts WHERE id = ?", (post.id,))


def enqueue_redraw(
    db: Db, post: Post, priority: Priority, *, due_at: int = 0, queue: object = None
) -> None:
    """Have a post sent or edited. Ordinary contests take turns, and others keep their own pace."""
    queue = queue or (post.channel_id if post.kind == codes.CONTEST else f"post {post.id}")
    outbox.enqueue(
        db, post.kind, post.place_id, post.id, queue=queue, priority=priority, due_at=due_at
    )


def count_reactions(db: Db, channel_id: int) -> int:
    """Return how many reactions are waiting to be added in a channel."""
    query = "SELECT count(*) FROM posts WHERE channel_id = ? AND kind LIKE 'react %'"
    return int(sql.value(db, query, channel_id))


def add_notice(db: Db, contest: Contest) -> Post:
    post = create(db, codes.NOTICE, contest.place_id, contest.channel_id)
    sql.update(db, "posts", post.id, notice_of=contest.id)
    return post


def notices(db: Db, contest_id: int) -> list[Post]:
    return sql.select(db, Post, "posts WHERE notice_of = ?", contest_id)


def subject_of(db: Db, notice: Post) -> int | None:
    return sql.number(db, "SELECT notice_of FROM posts WHERE id = ?", notice.id)


def forget_messages(db: Db) -> list[Post]:
    """Forget every post that has been sent, and return those of open contests, to send anew."""
    is_open = "contest_id IN (SELECT id FROM contests WHERE closed_at IS NULL)"
    db.execute(f"UPDATE posts SET message_id = NULL WHERE {is_open}")
    db.execute("DELETE FROM posts WHERE message_id IS NOT NULL")
    return sql.select(db, Post, f"posts WHERE {is_open}")
