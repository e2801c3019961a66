from typing import NamedTuple

from bot.core.storage import Db, sql


class NamedList(NamedTuple):
    id: int
    place_id: int
    name: str
    word_list: str
    size: int


def of_place(db: Db, place_id: int) -> list[NamedList]:
    return sql.select(db, NamedList, "named_lists WHERE place_id = ? ORDER BY name", place_id)


def put(db: Db, place_id: int, name: str, *, word_list: str, size: int) -> None:
    statement = """INSERT INTO named_lists (place_id, name, word_list, size) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET word_list = excluded.word_list, size = excluded.size"""
    db.execute(statement, (place_id, name, word_list, size))


def delete(db: Db, list_id: int) -> None:
    db.execute("DELETE FROM named_lists WHERE id = ?", (list_id,))


def name_of(db: Db, list_id: int) -> str | None:
    found: str | None = sql.value(db, "SELECT name FROM named_lists WHERE id = ?", list_id)
    return found
