from bot.cogs.channel import codes
from bot.core.codes import Priority
from bot.core.storage import Db, posts, sql
from bot.core.storage.posts import Post

# A post that is being sent just now may show older data, so it counts as sent when data changes.
SENT_OR_SENDING = """(message_id IS NOT NULL OR EXISTS (SELECT 1 FROM outbox
    WHERE outbox.place_id = posts.place_id AND kind IN ('card', 'recap') AND subject_id = posts.id))
"""
_NUMBER_COLUMNS = {codes.CARD: "card", codes.RECAP: "day", codes.SEASON_FINAL: "season"}


def card_of(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND card = ?", place_id, day)


def first_sent_from(db: Db, place_id: int, day: int) -> Post | None:
    source = f"posts WHERE place_id = ? AND card >= ? AND {SENT_OR_SENDING} ORDER BY card"
    return sql.first(db, Post, source, place_id, day)


def last_sent_before(db: Db, place_id: int, day: int) -> Post | None:
    source = f"posts WHERE place_id = ? AND card < ? AND {SENT_OR_SENDING} ORDER BY card DESC"
    return sql.first(db, Post, source, place_id, day)


def last_day_sent_before(db: Db, place_id: int, day: int) -> int | None:
    query = """SELECT card FROM posts WHERE place_id = ? AND card < ? AND message_id IS NOT NULL
        ORDER BY card DESC"""
    return sql.number(db, query, place_id, day)


def recap_of(db: Db, place_id: int, day: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND day = ?", place_id, day)


def final_of(db: Db, place_id: int, season: int | None) -> Post | None:
    return sql.first(db, Post, "posts WHERE place_id = ? AND season = ?", place_id, season)


def sent_recap(db: Db, place_id: int, day: int) -> Post | None:
    source = f"posts WHERE place_id = ? AND day = ? AND {SENT_OR_SENDING}"
    return sql.first(db, Post, source, place_id, day)


def create(db: Db, kind: str, place_id: int, channel_id: int, number: int) -> Post:
    """Store the post of a day or a season, given by its number."""
    post = posts.create(db, kind, place_id, channel_id)
    sql.update(db, "posts", post.id, **{_NUMBER_COLUMNS[kind]: number})
    return post


def number_of(db: Db, post: Post) -> int:
    """Return a post's day or season."""
    query = f"SELECT {_NUMBER_COLUMNS[post.kind]} FROM posts WHERE id = ?"
    return sql.value(db, query, post.id) or 0


def enqueue_redraw(
    db: Db, post: Post, priority: Priority, *, due_at: int = 0, with_cards: bool = False
) -> None:
    """Have a card or a recap sent or edited. `with_cards` keeps a recap in order with the cards."""
    # Cards wait longer between edits, which mustn't hold up a game in the same channel.
    is_apart = with_cards or post.kind != codes.RECAP
    queue = f"card {post.channel_id}" if is_apart else post.channel_id
    posts.enqueue_redraw(db, post, priority, due_at=due_at, queue=queue)
