"""Building simple statements. Table and column names never come from users."""

from typing import Any, NamedTuple, TypeVar, cast

from bot.core.storage import Db

Row = TypeVar("Row", bound=NamedTuple)


def insert(db: Db, table: str, **values: object) -> int:
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
    return db.execute(sql, tuple(values.values())).lastrowid or 0


def update(db: Db, table: str, row_id: int, **values: object) -> None:
    assignments = ", ".join(f"{column} = ?" for column in values)
    db.execute(f"UPDATE {table} SET {assignments} WHERE rowid = ?", (*values.values(), row_id))


def upsert(db: Db, table: str, row_id: int, **values: object) -> None:
    """Update a row, which is first created with its defaults if it is missing."""
    db.execute(f"INSERT OR IGNORE INTO {table} (rowid) VALUES (?)", (row_id,))
    update(db, table, row_id, **values)


def select(db: Db, row_type: type[Row], source: str, *parameters: object) -> list[Row]:
    """Return the columns that `row_type` names, from `source`: a table and any WHERE clause."""
    query = f"SELECT {', '.join(row_type._fields)} FROM {source}"
    return [row_type._make(row) for row in db.execute(query, parameters)]


def first(db: Db, row_type: type[Row], source: str, *parameters: object) -> Row | None:
    return next(iter(select(db, row_type, f"{source} LIMIT 1", *parameters)), None)


def value(db: Db, sql: str, *parameters: object) -> Any:
    """Return the first column of a query's first row, or None."""
    row = db.execute(sql, parameters).fetchone()
    return row[0] if row else None


def column(db: Db, sql: str, *parameters: object) -> list[Any]:
    return [row[0] for row in db.execute(sql, parameters)]


def modes(db: Db, table: str, **prefix: object) -> list[str]:
    return distinct(db, table, "mode", **prefix)


def distinct(db: Db, table: str, name: str, **prefix: object) -> list[str]:
    """Return a column's different texts, by skipping along an index of `prefix` and that column."""
    where = " AND ".join(f"{each} = ?" for each in prefix)
    query = f"SELECT {name} FROM {table} WHERE {where} AND {name} > ? ORDER BY {name} LIMIT 1"
    found = [""]
    while text := value(db, query, *prefix.values(), found[-1]):
        found.append(text)
    return found[1:]


def number(db: Db, sql: str, *parameters: object) -> int | None:
    return cast(int | None, value(db, sql, *parameters))


def exists(db: Db, sql: str, *parameters: object) -> bool:
    """Return whether a query has a row whose first column is true."""
    return bool(value(db, sql, *parameters))
