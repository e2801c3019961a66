"""This module stores what moderators did, and how often each player has used help."""

from typing import Any, NamedTuple

import orjson

from bot.storage import Db, sql


class AuditEntry(NamedTuple):
    at: int
    actor_id: int
    action: str  # a code; or, without arguments, the English that the first release stored
    subject_id: int | None
    reason: str | None
    arguments: dict[str, Any] | None


class HelpUsed(NamedTuple):
    player_id: int
    name: str | None
    excluded: int
    cheats: int
    hinted: int


def add(db: Db, place_id: int, entry: AuditEntry) -> None:
    columns = entry._asdict() | {"arguments": orjson.dumps(entry.arguments).decode()}
    sql.insert(db, "mod_log", place_id=place_id, **columns)


def _entries(db: Db, where: str, *parameters: int) -> list[AuditEntry]:
    rows = db.execute(
        f"SELECT {', '.join(AuditEntry._fields)} FROM mod_log WHERE {where}", parameters
    )
    return [
        AuditEntry._make((*row, arguments and orjson.loads(arguments))) for *row, arguments in rows
    ]


def entries(db: Db, place_id: int, limit: int, offset: int) -> list[AuditEntry]:
    return _entries(db, "place_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", place_id, limit, offset)


def entries_about(db: Db, place_id: int, player_id: int) -> list[AuditEntry]:
    return _entries(
        db, "+place_id = ?1 AND (subject_id = ?2 OR actor_id = ?2) ORDER BY id", place_id, player_id
    )


def record_help(db: Db, place_id: int, player_id: int, *, cheated: int, hinted: int) -> None:
    statement = """UPDATE members SET cheats = cheats + ?, hinted = hinted + ?
        WHERE place_id = ? AND player_id = ?"""
    db.execute(statement, (cheated, hinted, place_id, player_id))


def helped(db: Db, place_id: int, limit: int, offset: int) -> list[HelpUsed]:
    """Return the excluded players, and then those who have used the cheat code or hints."""
    query = """SELECT player_id, name, 1, coalesce(cheats, 0), coalesce(hinted, 0) FROM exclusions
            LEFT JOIN members USING (place_id, player_id) WHERE place_id = ?1 AND player_id > 0
        UNION ALL SELECT player_id, name, 0, cheats, hinted FROM members INDEXED BY members_helped
            WHERE place_id = ?1 AND (cheats OR hinted)
            AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)
        ORDER BY 3 DESC, 4 DESC, 5 DESC, 1 LIMIT ?2 OFFSET ?3"""
    return [HelpUsed._make(row) for row in db.execute(query, (place_id, limit, offset))]
