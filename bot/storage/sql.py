"""This module builds simple statements. Table and column names never come from users."""

from typing import Any, NamedTuple, TypeVar

from bot.storage import Db

Row = TypeVar("Row", bound=NamedTuple)

HIGHEST_ID = 2**63 - 1  # higher than any id, so a newest-first scan starts here


def insert(db: Db, table: str, **values: Any) -> int:
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
    return db.execute(sql, tuple(values.values())).lastrowid or 0


def update(db: Db, table: str, row_id: int, **values: Any) -> None:
    assignments = ", ".join(f"{column} = ?" for column in values)
    db.execute(f"UPDATE {table} SET {assignments} WHERE rowid = ?", (*values.values(), row_id))


def select(db: Db, row_type: type[Row], source: str, *parameters: Any) -> list[Row]:
    """Return the columns that `row_type` names, from `source`: a table and any WHERE clause."""
    query = f"SELECT {', '.join(row_type._fields)} FROM {source}"
    return [row_type._make(row) for row in db.execute(query, parameters)]


def first(db: Db, row_type: type[Row], source: str, *parameters: Any) -> Row | None:
    return next(iter(select(db, row_type, f"{source} LIMIT 1", *parameters)), None)


def value(db: Db, sql: str, *parameters: Any) -> Any:
    """Return the first column of a query's first row, or None."""
    row = db.execute(sql, parameters).fetchone()
    return row[0] if row else None


def column(db: Db, sql: str, *parameters: Any) -> list[Any]:
    return [row[0] for row in db.execute(sql, parameters)]


def modes(db: Db, table: str, **prefix: Any) -> list[str]:
    """Return a table's different modes, by skipping along an index of `prefix` and `mode`."""
    where = " AND ".join(f"{name} = ?" for name in prefix)
    query = f"SELECT mode FROM {table} WHERE {where} AND mode > ? ORDER BY mode LIMIT 1"
    found = [""]
    while mode := value(db, query, *prefix.values(), found[-1]):
        found.append(mode)
    return found[1:]
