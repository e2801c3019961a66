"""Players' requests to be reminded of a place's dailies."""

from typing import Any, NamedTuple

from bot.storage import Db, sql


class Reminder(NamedTuple):
    id: int
    place_id: int
    player_id: int
    hour: int
    locale: str
    due_at: int
    channel_id: int | None
    ignored: int


def _all(db: Db, where: str, *parameters: int) -> list[Reminder]:
    query = f"SELECT {', '.join(Reminder._fields)} FROM reminders WHERE {where}"
    return [Reminder._make(row) for row in db.execute(query, parameters)]


def get(db: Db, reminder_id: int) -> Reminder | None:
    return next(iter(_all(db, "id = ?", reminder_id)), None)


def of_member(db: Db, place_id: int, player_id: int) -> Reminder | None:
    return next(iter(_all(db, "place_id = ? AND player_id = ?", place_id, player_id)), None)


def due(db: Db, now: int, limit: int) -> list[Reminder]:
    return _all(db, "due_at <= ? ORDER BY due_at LIMIT ?", now, limit)


def create(db: Db, **columns: Any) -> int:
    return sql.insert(db, "reminders", **columns)


def update(db: Db, reminder_id: int, **columns: Any) -> None:
    sql.update(db, "reminders", reminder_id, **columns)


def delete(db: Db, place_id: int, player_id: int) -> None:
    db.execute("DELETE FROM reminders WHERE place_id = ? AND player_id = ?", (place_id, player_id))
