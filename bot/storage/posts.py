"""This module stores posts: the channel messages that the bot keeps up to date."""

from typing import Any, NamedTuple

from bot.enums import OutboxKind, Priority
from bot.storage import Db, outbox, sql


class Post(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    contest_id: int | None
    day: int | None  # the day that this post recaps
    card: int | None  # the day whose card it is
    message_id: int | None
    kind: str | None  # of its outbox entries, unless that follows from the other columns
    tournament_id: int | None  # whose final table it has
    season: int | None  # likewise

    @property
    def outbox_kind(self) -> OutboxKind:
        if self.kind:
            return OutboxKind(self.kind)
        if self.contest_id:
            return OutboxKind.CONTEST
        if self.card:
            return OutboxKind.CARD
        return OutboxKind.RECAP if self.day else OutboxKind.OLD_CARD


# A post that is being sent just now may show older data, so it counts as sent when data changes.
SENT_OR_SENDING = """(message_id IS NOT NULL OR EXISTS (SELECT 1 FROM outbox
    WHERE outbox.place_id = posts.place_id AND kind IN ('card', 'recap') AND subject_id = posts.id))
"""


def get(db: Db, post_id: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE id = ?", post_id)


def of_contest(db: Db, contest_id: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE contest_id = ?", contest_id)


def of_day(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND day = ?", place_id, day)


def of_tournament(db: Db, tournament_id: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE tournament_id = ?", tournament_id)


def of_season(db: Db, place_id: int, season: int | None) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND season = ?", place_id, season)


def sent_recap(db: Db, place_id: int, day: int) -> Post | None:
    source = f"posts WHERE place_id = ? AND day = ? AND {SENT_OR_SENDING}"
    return sql.first(db, Post, source, place_id, day)


def create(db: Db, **columns: Any) -> Post:
    columns["id"] = sql.insert(db, "posts", **columns)
    return Post._make(columns.get(field) for field in Post._fields)


def update(db: Db, post: Post, **columns: Any) -> Post:
    sql.update(db, "posts", post.id, **columns)
    return post._replace(**columns)


def delete(db: Db, post: Post) -> None:
    db.execute("DELETE FROM posts WHERE id = ?", (post.id,))


def enqueue_redraw(
    db: Db, post: Post, priority: Priority, *, due_at: int = 0, with_cards: bool = False
) -> None:
    """Have a post sent or edited. `with_cards` keeps it in order with its channel's cards."""
    # Cards wait longer between edits, which mustn't hold up a game in the same channel.
    queue = f"card {post.channel_id}" if post.card or with_cards else post.channel_id
    if post.kind:  # it keeps a pace of its own, and never waits for another post's pause
        is_reaction = post.kind.startswith("react ")
        queue = f"reactions {post.channel_id}" if is_reaction else f"post {post.id}"
    outbox.enqueue(
        db, post.outbox_kind, post.place_id, post.id, queue=queue, priority=priority, due_at=due_at
    )


def count_reactions(db: Db, channel_id: int) -> int:
    """Return how many reactions are waiting to be added in a channel."""
    query = "SELECT count(*) FROM posts WHERE channel_id = ? AND kind LIKE 'react %'"
    return int(sql.value(db, query, channel_id))
