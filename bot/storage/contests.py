"""This module stores contests: challenges, duels and co-ops."""

from typing import Any, NamedTuple

from bot.storage import Db, sql

NO_HOST = 0  # the host of a contest that a job has created


class Contest(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    kind: str
    mode: str
    secret: str
    word_list: str
    host_id: int
    guest_id: int | None
    state: str
    deadline: int
    closed_at: int | None
    winner_id: int | None
    pair: str | None
    ruling: str | None
    rating_order: int | None  # a finished duel's position among its place's
    solved_before: int  # how many words in a row a nonstop channel had solved before this one

    def opponent_of(self, player_id: int) -> int | None:
        """Return the other player in a duel, or None for any other kind of contest."""
        if self.guest_id is None:
            return None
        return self.guest_id if player_id == self.host_id else self.host_id


def _all(db: Db, where: str, *parameters: Any) -> list[Contest]:
    return sql.select(db, Contest, f"contests WHERE {where}", *parameters)


def create(db: Db, **columns: Any) -> Contest:
    return _all(db, "id = ?", sql.insert(db, "contests", **columns))[0]


def update(db: Db, contest_id: int, **columns: Any) -> Contest:
    sql.update(db, "contests", contest_id, **columns)
    return _all(db, "id = ?", contest_id)[0]


def get(db: Db, contest_id: int) -> Contest | None:
    return next(iter(_all(db, "id = ?", contest_id)), None)


def delete(db: Db, contest_id: int) -> None:
    db.execute("DELETE FROM games WHERE contest_id = ?", (contest_id,))
    db.execute("DELETE FROM posts WHERE contest_id = ?", (contest_id,))
    db.execute("DELETE FROM contests WHERE id = ?", (contest_id,))


def live(db: Db, place_id: int) -> list[Contest]:
    """Return a place's contests that have not closed."""
    return _all(db, "place_id = ? AND closed_at IS NULL", place_id)


def next_rating_order(db: Db, place_id: int) -> int:
    query = "SELECT max(rating_order) FROM contests WHERE place_id = ? AND rating_order > 0"
    return int(sql.value(db, query, place_id) or 0) + 1


def duels_after(db: Db, place_id: int, last: Contest | None, limit: int) -> list[Contest]:
    """Return the finished duels that come after `last` in the order of rating."""
    where = "place_id = ? AND rating_order > ? ORDER BY rating_order LIMIT ?"
    return _all(db, where, place_id, last.rating_order if last else 0, limit)


def earlier_duels(db: Db, duel: Contest, ruling: str) -> list[Contest]:
    """Return the duels with that ruling that the same two players had before this one."""
    where = "pair = ? AND ruling = ? AND rating_order < ?"
    return _all(db, where, duel.pair, ruling, duel.rating_order)


def involving(
    db: Db, place_id: int, player_id: int, limit: int, *, before: int = sql.HIGHEST_ID
) -> list[Contest]:
    """Return the contests that a player is the host or the guest of, newest first."""
    where = """id IN (SELECT id FROM contests WHERE place_id = ?1 AND host_id = ?2 AND id < ?4
        UNION SELECT id FROM contests WHERE place_id = ?1 AND guest_id = ?2 AND id < ?4
        ORDER BY 1 DESC LIMIT ?3) ORDER BY id DESC"""
    return _all(db, where, place_id, player_id, limit, before)
