"""Storing the outbox: what the bot has yet to send to Discord, and what was refused."""

from collections.abc import Iterable
from typing import NamedTuple

import orjson

from bot.core.codes import HIGHEST_ID, Priority
from bot.core.storage import Db, sql


class OutboxEntry(NamedTuple):
    """Something to send. Its text is drawn only when its turn comes."""

    id: int
    kind: str
    place_id: int
    subject_id: int
    queue: str  # entries of one queue, which is usually a channel, are sent one at a time
    priority: int
    changes: int  # how often it has been enqueued since it was last sent
    failures: int
    nonce: int  # stays the same until it succeeds, so that Discord drops a repeat
    tried_at: int | None  # when it was last sent, if we never recorded the answer


def enqueue(
    db: Db,
    kind: str,
    place_id: int,
    subject_id: int,
    *,
    queue: object,
    priority: Priority = Priority.NEWS,
    due_at: int = 0,
) -> None:
    """Add an entry. One that is enqueued again before it is sent is still sent only once."""
    statement = """INSERT INTO outbox (kind, place_id, subject_id, queue, priority, due_at)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET changes = changes + 1,
        due_at = iif(queue = excluded.queue, due_at, excluded.due_at),
        queue = excluded.queue, priority = min(priority, excluded.priority)"""
    db.execute(statement, (kind, place_id, subject_id, str(queue), priority, due_at))
    db.note_work("outbox")


def get(db: Db, kind: str, place_id: int, subject_id: int) -> OutboxEntry | None:
    source = "outbox WHERE kind = ? AND place_id = ? AND subject_id = ?"
    return sql.first(db, OutboxEntry, source, kind, place_id, subject_id)


def retry_now(db: Db, place_id: int, kind: str) -> None:
    db.execute("UPDATE outbox SET due_at = 0 WHERE place_id = ? AND kind = ?", (place_id, kind))


def next_due(db: Db, now: int, busy_queues: Iterable[str]) -> OutboxEntry | None:
    """Return the most urgent entry that is no correction."""
    source = f"""outbox INDEXED BY outbox_in_order WHERE priority < {Priority.CORRECTION}
        AND due_at <= ? AND queue NOT IN (SELECT value FROM json_each(?))
        ORDER BY priority, due_at, id"""
    return sql.first(db, OutboxEntry, source, now, orjson.dumps(list(busy_queues)).decode())


def first_correction(db: Db, now: int, *, after_place: int) -> OutboxEntry | None:
    source = f"""outbox INDEXED BY outbox_by_place WHERE priority = {Priority.CORRECTION}
        AND place_id > ? AND due_at <= ? ORDER BY place_id, id"""
    return sql.first(db, OutboxEntry, source, after_place, now)


def set_priority(db: Db, entry_id: int, priority: Priority) -> None:
    sql.update(db, "outbox", entry_id, priority=priority, failures=0)
    db.note_work("outbox")


def refused_ids(db: Db, place_id: int, *, after: int, limit: int) -> list[int]:
    query = f"""SELECT id FROM outbox INDEXED BY outbox_by_place
        WHERE priority = {Priority.REFUSED} AND place_id = ? AND id > ? ORDER BY id LIMIT ?"""
    return sql.column(db, query, place_id, after, limit)


def failing(db: Db, failures: int, limit: int) -> list[OutboxEntry]:
    """Return entries that have failed at least that often in a row."""
    source = "outbox WHERE failures >= ? ORDER BY failures DESC LIMIT ?"
    return sql.select(db, OutboxEntry, source, failures, limit)


def record_try(db: Db, entry: OutboxEntry, now: int) -> None:
    sql.update(db, "outbox", entry.id, tried_at=now)


def acknowledge(db: Db, entry: OutboxEntry, now: int) -> None:
    """Delete a sent entry. If it was enqueued again meanwhile, move it to the back instead."""
    done = f"id = ? AND changes = ? AND priority != {Priority.REFUSED}"
    db.execute(f"DELETE FROM outbox WHERE {done}", (entry.id, entry.changes))
    statement = """UPDATE outbox SET changes = changes - ?, due_at = ?, failures = 0,
        nonce = random() & 0xFFFFFFFFFFFFFFF, tried_at = NULL WHERE id = ?"""
    if db.execute(statement, (entry.changes, now, entry.id)).rowcount:
        db.note_work("outbox")


def postpone(db: Db, entry: OutboxEntry, until: int) -> None:
    sql.update(db, "outbox", entry.id, failures=entry.failures + 1, due_at=until)


def delay(db: Db, entry: OutboxEntry, until: int) -> None:
    """Put an entry off without counting a failure."""
    sql.update(db, "outbox", entry.id, due_at=until)


def rejections(db: Db, place_id: int) -> dict[str, int]:
    """Return the error code with which Discord last refused each kind of entry in a place."""
    query = "SELECT kind, CAST(cause AS INTEGER) FROM outbox_rejections WHERE place_id = ?"
    return dict(db.execute(query, (place_id,)))


def record_rejection(db: Db, entry: OutboxEntry, code: int) -> None:
    row = (entry.place_id, entry.kind, entry.subject_id, str(code))
    db.execute("INSERT OR REPLACE INTO outbox_rejections VALUES (?, ?, ?, ?)", row)


def clear_rejection(db: Db, place_id: int, kind: str, up_to: int = HIGHEST_ID) -> None:
    statement = "DELETE FROM outbox_rejections WHERE place_id = ? AND kind = ? AND subject <= ?"
    db.execute(statement, (place_id, kind, up_to))


def waiting_by_kind(db: Db) -> dict[str, int]:
    query = f"SELECT kind, count(*) FROM outbox WHERE priority < {Priority.REFUSED} GROUP BY 1"
    return dict(db.execute(query))
