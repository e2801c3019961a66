"""Storing jobs: everything that happens later, or in steps."""

from collections.abc import Iterable
from typing import NamedTuple

import orjson

from bot.core.storage import Db, sql


class Job(NamedTuple):
    """One row of work for the scheduler. Its kind, place and subject are unique."""

    kind: str
    place_id: int = 0
    subject_id: int = 0
    due_at: int = 0
    progress: int = 0  # whatever its handler needs in order to carry on
    failures: int = 0
    error: str | None = None
    id: int = 0

    def again_at(self, time: int) -> "Job":
        return self._replace(due_at=time)

    def continue_from(self, progress: int) -> "Job":
        return self._replace(progress=progress)


def schedule(db: Db, job: Job) -> None:
    """Add a job, in place of any that has the same kind, place and subject."""
    statement = """INSERT OR REPLACE INTO jobs (kind, place_id, subject_id, due_at, progress)
        VALUES (?, ?, ?, ?, ?)"""
    db.execute(statement, (job.kind, job.place_id, job.subject_id, job.due_at, job.progress))
    db.note_work(job.kind, job.due_at)


def find(db: Db, kind: str, place_id: int, subject_id: int = 0) -> Job | None:
    source = "jobs WHERE kind = ? AND place_id = ? AND subject_id = ?"
    return sql.first(db, Job, source, kind, place_id, subject_id)


def about(db: Db, kind: str, subject_id: int) -> Job | None:
    """Return a job of that kind and subject, in whichever place it is."""
    return sql.first(db, Job, "jobs WHERE kind = ? AND subject_id = ?", kind, subject_id)


def earliest(db: Db, kinds: Iterable[str]) -> Job | None:
    """Return the job of those kinds that is due first. Among equals, the oldest is first."""
    source = """jobs WHERE id IN (
        SELECT (SELECT id FROM jobs WHERE kind = value ORDER BY due_at, id LIMIT 1)
        FROM json_each(?)) ORDER BY due_at, id"""
    return sql.first(db, Job, source, orjson.dumps(list(kinds)).decode())


def failing(db: Db, limit: int) -> list[Job]:
    return sql.select(db, Job, "jobs WHERE failures > 0 ORDER BY failures DESC LIMIT ?", limit)


def delete(db: Db, job: Job) -> bool:
    """Delete a job. Return False if it has been deleted or scheduled anew since it was read."""
    return bool(db.execute("DELETE FROM jobs WHERE id = ?", (job.id,)).rowcount)


def cancel(db: Db, kind: str, place_id: int, subject_id: int = 0) -> None:
    statement = "DELETE FROM jobs WHERE kind = ? AND place_id = ? AND subject_id = ?"
    db.execute(statement, (kind, place_id, subject_id))


def record_failure(db: Db, job: Job, error: str, retry_at: int) -> None:
    sql.update(db, "jobs", job.id, failures=job.failures + 1, error=error, due_at=retry_at)


def count_failing(db: Db, place_id: int) -> int:
    query = "SELECT count(*) FROM jobs INDEXED BY jobs_failing WHERE failures > 0 AND place_id = ?"
    return int(sql.value(db, query, place_id))


def count_due(db: Db, kind: str, now: int) -> int:
    return int(sql.value(db, "SELECT count(*) FROM jobs WHERE kind = ? AND due_at <= ?", kind, now))


def failing_by_kind(db: Db) -> dict[str, int]:
    query = "SELECT kind, count(*) FROM jobs INDEXED BY jobs_failing WHERE failures > 0 GROUP BY 1"
    return dict(db.execute(query))
