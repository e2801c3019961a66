"""Challenges, duels and co-ops."""

from typing import Any, NamedTuple

from bot.storage import Db, sql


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


def _all(db: Db, where: str, *parameters: Any) -> list[Contest]:
    query = f"SELECT {', '.join(Contest._fields)} FROM contests WHERE {where}"
    return [Contest._make(row) for row in db.execute(query, parameters)]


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
    return _all(db, "place_id = ? AND closed_at IS NULL", place_id)


def overdue(db: Db, now: int, limit: int) -> list[Contest]:
    return _all(db, "closed_at IS NULL AND deadline <= ? LIMIT ?", now, limit)


def finished_duels(db: Db, place_id: int) -> list[Contest]:
    where = "place_id = ? AND kind = 'duel' AND state = 'closed' ORDER BY closed_at, id"
    return _all(db, where, place_id)


def meetings(db: Db, duel: Contest, ruling: str) -> list[Contest]:
    return _all(db, "pair = ? AND ruling = ?", duel.pair, ruling)


def involving(db: Db, place_id: int, player_id: int) -> list[Contest]:
    return _all(db, "place_id = ? AND ? IN (host_id, guest_id)", place_id, player_id)
