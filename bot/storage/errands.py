"""What is owed to Discord, and what Discord has refused."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import orjson

from bot.storage import Db


class Priority(IntEnum):
    LIVE = 0  # people are waiting on it
    CARD = 1
    NEWS = 2
    CORRECTION = 3  # to an old message


class Errand(NamedTuple):
    id: int
    kind: str
    place_id: int
    subject_id: int
    lane: str
    priority: int
    changes: int
    failures: int
    nonce: int  # the same until it succeeds, so that Discord drops a repeat sent after a crash


_SELECT = f"SELECT {', '.join(Errand._fields)} FROM errands WHERE "


def owe(
    db: Db,
    kind: str,
    *,
    place_id: int,
    subject_id: int,
    lane: object,
    priority: Priority,
    due_at: int = 0,
) -> None:
    """Owed again before it is done, it is still done once."""
    db.execute(
        """INSERT INTO errands (kind, place_id, subject_id, lane, priority, due_at)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET changes = changes + 1,
        due_at = iif(lane = excluded.lane, due_at, excluded.due_at),
        lane = excluded.lane, priority = min(priority, excluded.priority)""",
        (kind, place_id, subject_id, str(lane), priority, due_at),
    )
    db.left_work = True


def get(db: Db, kind: str, place_id: int, subject_id: int) -> Errand | None:
    where = "kind = ? AND place_id = ? AND subject_id = ?"
    row = db.execute(_SELECT + where, (kind, place_id, subject_id)).fetchone()
    return Errand._make(row) if row else None


def hurry(db: Db, place_id: int, kind: str) -> None:
    db.execute("UPDATE errands SET due_at = 0 WHERE place_id = ? AND kind = ?", (place_id, kind))


def next_due(db: Db, now: int, busy_lanes: Iterable[str]) -> Errand | None:
    where = """due_at <= ? AND lane NOT IN (SELECT value FROM json_each(?))
        ORDER BY priority, due_at, id LIMIT 1"""
    row = db.execute(_SELECT + where, (now, orjson.dumps(list(busy_lanes)).decode())).fetchone()
    return Errand._make(row) if row else None


def settle(db: Db, errand: Errand, now: int) -> None:
    """Changes made since `errand` was read are still owed, from the back of the queue."""
    db.execute("DELETE FROM errands WHERE id = ? AND changes = ?", (errand.id, errand.changes))
    statement = """UPDATE errands SET changes = changes - ?, due_at = ?, failures = 0,
        nonce = nonce + 1 WHERE id = ?"""
    if db.execute(statement, (errand.changes, now, errand.id)).rowcount:
        db.left_work = True


def postpone(db: Db, errand: Errand, until: int) -> None:
    statement = "UPDATE errands SET failures = failures + 1, due_at = ? WHERE id = ?"
    db.execute(statement, (until, errand.id))


def refusals(db: Db, place_id: int) -> dict[str, str]:
    query = "SELECT kind, cause FROM refused_errands WHERE place_id = ?"
    return dict(db.execute(query, (place_id,)))


def note_refusal(db: Db, errand: Errand, code: int) -> None:
    row = (errand.place_id, errand.kind, errand.subject_id, str(code))
    db.execute("INSERT OR REPLACE INTO refused_errands VALUES (?, ?, ?, ?)", row)


def clear_refusal(db: Db, place_id: int, kind: str, up_to: int = 2**63 - 1) -> None:
    statement = "DELETE FROM refused_errands WHERE place_id = ? AND kind = ? AND subject <= ?"
    db.execute(statement, (place_id, kind, up_to))
