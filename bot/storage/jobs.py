"""Long jobs, each with how far it has got."""

from typing import NamedTuple

from bot.storage import Db, sql


class Job(NamedTuple):
    kind: str
    place_id: int
    subject_id: int = 0
    progress: int = 0


_SAME = "kind = ? AND place_id = ? AND subject_id = ?"


def put(db: Db, job: Job, *, wake: bool = True) -> None:
    """At the back of the queue, in place of the same job if that was there."""
    db.execute("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?)", job)
    db.left_work |= wake


def first(db: Db) -> Job | None:
    row = db.execute("SELECT * FROM jobs ORDER BY rowid LIMIT 1").fetchone()
    return Job._make(row) if row else None


def pending(db: Db, job: Job) -> bool:
    return bool(sql.value(db, f"SELECT 1 FROM jobs WHERE {_SAME}", *job[:3]))


def about(db: Db, kind: str, subject_id: int) -> list[Job]:
    rows = db.execute("SELECT * FROM jobs WHERE kind = ? AND subject_id = ?", (kind, subject_id))
    return list(map(Job._make, rows))


def advance(db: Db, job: Job, progress: int | None) -> None:
    """None when it is done."""
    if progress is None:
        db.execute(f"DELETE FROM jobs WHERE {_SAME}", job[:3])
    else:
        put(db, job._replace(progress=progress))
