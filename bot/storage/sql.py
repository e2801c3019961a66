"""Statements that differ only in their columns. Names come from our code, never from users."""

from typing import Any

from bot.storage import Db

HIGHEST_ID = 2**63 - 1  # where a walk back through ids starts


def insert(db: Db, table: str, **values: Any) -> int:
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
    return db.execute(sql, tuple(values.values())).lastrowid or 0


def update(db: Db, table: str, row_id: int, **values: Any) -> None:
    assignments = ", ".join(f"{column} = ?" for column in values)
    db.execute(f"UPDATE {table} SET {assignments} WHERE rowid = ?", (*values.values(), row_id))


def value(db: Db, sql: str, *parameters: Any) -> Any:
    """The first column of the first row, or None."""
    row = db.execute(sql, parameters).fetchone()
    return row[0] if row else None


def column(db: Db, sql: str, *parameters: Any) -> list[Any]:
    return [row[0] for row in db.execute(sql, parameters)]


def modes(db: Db, table: str, **prefix: Any) -> list[str]:
    """Each different one, by hopping along an index that has `mode` right after `prefix`."""
    where = " AND ".join(f"{name} = ?" for name in prefix)
    query = f"SELECT mode FROM {table} WHERE {where} AND mode > ? ORDER BY mode LIMIT 1"
    found = [""]
    while mode := value(db, query, *prefix.values(), found[-1]):
        found.append(mode)
    return found[1:]
