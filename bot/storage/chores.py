"""Long jobs, each with how far it has got."""

from typing import NamedTuple

from bot.storage import Db, sql


class Chore(NamedTuple):
    kind: str
    place_id: int
    subject_id: int = 0
    cursor: int = 0


_SAME = "kind = ? AND place_id = ? AND subject_id = ?"


def put(db: Db, chore: Chore, *, wake: bool = True) -> None:
    """At the back of the queue, in place of the same job if that was there."""
    db.execute("INSERT OR REPLACE INTO chores VALUES (?, ?, ?, ?)", chore)
    db.left_work |= wake


def first(db: Db) -> Chore | None:
    row = db.execute("SELECT * FROM chores ORDER BY rowid LIMIT 1").fetchone()
    return Chore._make(row) if row else None


def pending(db: Db, chore: Chore) -> bool:
    return bool(sql.value(db, f"SELECT 1 FROM chores WHERE {_SAME}", *chore[:3]))


def about(db: Db, kind: str, subject_id: int) -> list[Chore]:
    rows = db.execute("SELECT * FROM chores WHERE kind = ? AND subject_id = ?", (kind, subject_id))
    return list(map(Chore._make, rows))


def advance(db: Db, chore: Chore, cursor: int | None) -> None:
    """None when it is done."""
    if cursor is None:
        db.execute(f"DELETE FROM chores WHERE {_SAME}", chore[:3])
    else:
        put(db, chore._replace(cursor=cursor))
