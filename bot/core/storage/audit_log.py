from typing import Any, NamedTuple

import orjson

from bot.core.storage import Db, sql


class AuditEntry(NamedTuple):
    at: int
    actor_id: int
    action: str
    subject_id: int | None
    reason: str | None
    arguments: dict[str, Any]


def add(db: Db, place_id: int, entry: AuditEntry) -> None:
    columns = entry._asdict() | {"arguments": orjson.dumps(entry.arguments).decode()}
    sql.insert(db, "mod_log", place_id=place_id, **columns)


def _entries(db: Db, where: str, *parameters: int) -> list[AuditEntry]:
    rows = db.execute(
        f"SELECT {', '.join(AuditEntry._fields)} FROM mod_log WHERE {where}", parameters
    )
    return [AuditEntry._make((*row, orjson.loads(arguments))) for *row, arguments in rows]


def entries(db: Db, place_id: int, limit: int, offset: int) -> list[AuditEntry]:
    return _entries(db, "place_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", place_id, limit, offset)


def entries_about(db: Db, place_id: int, player_id: int) -> list[AuditEntry]:
    return _entries(
        db, "+place_id = ?1 AND (subject_id = ?2 OR actor_id = ?2) ORDER BY id", place_id, player_id
    )
