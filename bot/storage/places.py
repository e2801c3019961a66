"""A place's settings, its own words and the puzzles it has been served."""

import hashlib
from collections.abc import Iterable, Sequence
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
    recap_error: str | None = None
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


def with_recaps(db: Db) -> list[Place]:
    where = "recap_channel_id IS NOT NULL AND removed_at IS NULL"
    return [Place._make(row) for row in db.execute(_SELECT + where)]


def installed(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM places WHERE installed"))


def removed_before(db: Db, time: int) -> list[int]:
    return sql.column(db, "SELECT id FROM places WHERE removed_at <= ?", time)


def rest_days(db: Db, place_id: int) -> set[int]:
    return set(sql.column(db, "SELECT day FROM rest_days WHERE place_id = ?", place_id))


def add_rest_days(db: Db, place_id: int, days: Iterable[int]) -> None:
    db.executemany("INSERT OR IGNORE INTO rest_days VALUES (?, ?)", ((place_id, d) for d in days))


def add_word_list(db: Db, place_id: int, words: Sequence[str]) -> str:
    text = f" {' '.join(words)} "
    key = f"{place_id}:{hashlib.sha256(text.encode()).hexdigest()[:16]}"
    db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?, ?)", (key, place_id, text))
    return key


def word_list_text(db: Db, key: str) -> str:
    return str(sql.value(db, "SELECT words FROM word_lists WHERE key = ?", key))


def word_list(db: Db, key: str) -> tuple[str, ...]:
    return tuple(word_list_text(db, key).split())


def drop_if_unused(db: Db, place_id: int, key: str) -> None:
    users = [("places", "id"), *((table, "place_id") for table in ("puzzles", "contests", "games"))]
    unused = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = :place AND word_list = key)"
        for table, column in users
    )
    statement = f"DELETE FROM word_lists WHERE key = :key AND {unused}"
    db.execute(statement, {"place": place_id, "key": key})


def list_has(db: Db, key: str, word: str) -> bool:
    query = "SELECT instr(words, ?) FROM word_lists WHERE key = ?"
    return bool(sql.value(db, query, f" {word} ", key))


def puzzle(db: Db, place_id: int, mode: str, number: int) -> Puzzle | None:
    query = "SELECT secret, word_list FROM puzzles WHERE place_id = ? AND mode = ? AND number = ?"
    row = db.execute(query, (place_id, mode, number)).fetchone()
    return Puzzle._make(row) if row else None


def add_puzzle(db: Db, place_id: int, mode: str, number: int, puzzle: Puzzle) -> None:
    db.execute("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?)", (place_id, mode, number, *puzzle))


def served_secrets(db: Db, place_id: int, mode: str) -> list[str]:
    query = "SELECT secret FROM puzzles WHERE place_id = ? AND mode = ?"
    return sql.column(db, query, place_id, mode)
