"""A place's settings and the puzzles it has been served."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.storage import Db, sql
from bot.words.builtin import ANSWERS


class Place(NamedTuple):
    id: int
    zone: str = "UTC"
    earliest_day: int = 1
    season: int = 1
    cheats: int = 1
    word_list: str = ANSWERS
    recap_channel_id: int | None = None
    recapped_day: int = 0
    cards: int = 0
    quiet_elsewhere: int = 0
    champion_role_id: int | None = None
    welcomed: int = 0
    language: str = "en"
    locale: str | None = None
    installed: int = 0
    removed_at: int | None = None


class Puzzle(NamedTuple):
    secret: str
    word_list: str


_SELECT = f"SELECT {', '.join(Place._fields)} FROM places WHERE "


def get(db: Db, place_id: int) -> Place:
    row = db.execute(_SELECT + "id = ?", (place_id,)).fetchone()
    return Place._make(row) if row else Place(place_id)


def update(db: Db, place_id: int, **columns: Any) -> None:
    db.execute("INSERT OR IGNORE INTO places (id) VALUES (?)", (place_id,))
    sql.update(db, "places", place_id, **columns)


def due(db: Db, now: int, limit: int) -> list[Place]:
    """Those with a channel to post in or a role to give, whose day has turned."""
    where = """coalesce(recap_channel_id, champion_role_id) IS NOT NULL AND removed_at IS NULL
        AND day_ends_at <= ? LIMIT ?"""
    return [Place._make(row) for row in db.execute(_SELECT + where, (now, limit))]


def installed(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM places WHERE installed"))


def removed_before(db: Db, time: int) -> int | None:
    place_id: int | None = sql.value(db, "SELECT id FROM places WHERE removed_at <= ?", time)
    return place_id


def rest_days(db: Db, place_id: int) -> set[int]:
    return set(sql.column(db, "SELECT day FROM rest_days WHERE place_id = ?", place_id))


def add_rest_days(db: Db, place_id: int, days: Iterable[int]) -> None:
    db.executemany("INSERT OR IGNORE INTO rest_days VALUES (?, ?)", ((place_id, d) for d in days))


def puzzle(db: Db, place_id: int, mode: str, number: int) -> Puzzle | None:
    query = "SELECT secret, word_list FROM puzzles WHERE place_id = ? AND mode = ? AND number = ?"
    row = db.execute(query, (place_id, mode, number)).fetchone()
    return Puzzle._make(row) if row else None


def add_puzzle(
    db: Db, place_id: int, mode: str, number: int, puzzle: Puzzle, *, late: bool
) -> None:
    statement = "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, number, *puzzle, late))


def modes_served(db: Db, place_id: int, number: int) -> list[str]:
    query = "SELECT 1 FROM puzzles WHERE place_id = ? AND mode = ? AND number = ? AND NOT late"
    ever = sql.modes(db, "puzzles", place_id=place_id)
    return [mode for mode in ever if sql.value(db, query, place_id, mode, number)]


def last_dailies(db: Db, place_id: int, mode: str, count: int, *, before: int) -> set[str]:
    query = """SELECT secret FROM puzzles WHERE place_id = ? AND mode = ? AND NOT late
        AND number < ? ORDER BY number DESC LIMIT ?"""
    return set(sql.column(db, query, place_id, mode, before, count))


def forget_puzzles(db: Db, place_id: int) -> None:
    db.execute("DELETE FROM puzzles WHERE place_id = ?", (place_id,))
