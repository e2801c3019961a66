from typing import NamedTuple

from bot.core.storage import Db, sql


class Play(NamedTuple):
    game_id: int
    started_ms: int
    day: int | None  # on which it ended
    kind: str
    mode: str
    player_id: int | None  # None if nobody guessed


def plays_before(db: Db, place_id: int, game_id: int | None, limit: int) -> list[Play]:
    """Return the plays of the games before one, or of the latest, with the newest first."""
    query = """SELECT id, started_ms, day, kind, mode,
        coalesce(guessers.player_id, iif(turns, recent.player_id, NULL))
        FROM (SELECT * FROM games WHERE place_id = ? AND id < coalesce(?, 1 << 62)
            ORDER BY id DESC LIMIT ?) AS recent
        LEFT JOIN guessers ON game_id = id AND moved_at > 0 ORDER BY id DESC"""
    return list(map(Play._make, db.execute(query, (place_id, game_id, limit))))


def channel_that_refused(db: Db, place_id: int, kind: str) -> int | None:
    """Return the channel of the last post of a kind that Discord refused, if it was a post."""
    query = """SELECT channel_id FROM outbox_rejections AS refused JOIN posts
        ON posts.id = subject AND posts.kind = refused.kind
        WHERE refused.place_id = ? AND refused.kind = ?"""
    channel_id: int | None = sql.value(db, query, place_id, kind)
    return channel_id
