"""What is owed to Discord, and what Discord has refused."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import orjson

from bot.storage import Db, sql


class Priority(IntEnum):
    LIVE = 0  # people are waiting on it
    CARD = 1
    NEWS = 2
    CORRECTION = 3  # to an old message


class OutboxEntry(NamedTuple):
    id: int
    kind: str
    place_id: int
    subject_id: int
    queue: str
    priority: int
    changes: int
    failures: int
    nonce: int  # the same until it succeeds, so that Discord drops a repeat sent after a crash


_SELECT = f"SELECT {', '.join(OutboxEntry._fields)} FROM outbox WHERE "


def enqueue(
    db: Db,
    kind: str,
    *,
    place_id: int,
    subject_id: int,
    queue: object,
    priority: Priority,
    due_at: int = 0,
) -> None:
    """Owed again before it is done, it is still done once."""
    db.execute(
        """INSERT INTO outbox (kind, place_id, subject_id, queue, priority, due_at)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET changes = changes + 1,
        due_at = iif(queue = excluded.queue, due_at, excluded.due_at),
        queue = excluded.queue, priority = min(priority, excluded.priority)""",
        (kind, place_id, subject_id, str(queue), priority, due_at),
    )
    db.left_work = True


def get(db: Db, kind: str, place_id: int, subject_id: int) -> OutboxEntry | None:
    where = "kind = ? AND place_id = ? AND subject_id = ?"
    row = db.execute(_SELECT + where, (kind, place_id, subject_id)).fetchone()
    return OutboxEntry._make(row) if row else None


def retry_now(db: Db, place_id: int, kind: str) -> None:
    db.execute("UPDATE outbox SET due_at = 0 WHERE place_id = ? AND kind = ?", (place_id, kind))


def next_due(db: Db, now: int, busy_queues: Iterable[str]) -> OutboxEntry | None:
    where = """due_at <= ? AND queue NOT IN (SELECT value FROM json_each(?))
        ORDER BY priority, due_at, id LIMIT 1"""
    row = db.execute(_SELECT + where, (now, orjson.dumps(list(busy_queues)).decode())).fetchone()
    return OutboxEntry._make(row) if row else None


def acknowledge(db: Db, entry: OutboxEntry, now: int) -> None:
    """Changes made since `errand` was read are still owed, from the back of the queue."""
    db.execute("DELETE FROM outbox WHERE id = ? AND changes = ?", (entry.id, entry.changes))
    statement = """UPDATE outbox SET changes = changes - ?, due_at = ?, failures = 0,
        nonce = nonce + 1 WHERE id = ?"""
    if db.execute(statement, (entry.changes, now, entry.id)).rowcount:
        db.left_work = True


def postpone(db: Db, entry: OutboxEntry, until: int) -> None:
    statement = "UPDATE outbox SET failures = failures + 1, due_at = ? WHERE id = ?"
    db.execute(statement, (until, entry.id))


def refusals(db: Db, place_id: int) -> dict[str, str]:
    query = "SELECT kind, cause FROM outbox_refusals WHERE place_id = ?"
    return dict(db.execute(query, (place_id,)))


def note_refusal(db: Db, entry: OutboxEntry, code: int) -> None:
    row = (entry.place_id, entry.kind, entry.subject_id, str(code))
    db.execute("INSERT OR REPLACE INTO outbox_refusals VALUES (?, ?, ?, ?)", row)


def clear_refusal(db: Db, place_id: int, kind: str, up_to: int = sql.HIGHEST_ID) -> None:
    statement = "DELETE FROM outbox_refusals WHERE place_id = ? AND kind = ? AND subject <= ?"
    db.execute(statement, (place_id, kind, up_to))
