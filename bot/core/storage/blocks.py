"""The servers, chats and users that the host has blocked."""

from bot.core.storage import Db, sql


def add(db: Db, discord_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO blocks VALUES (?)", (discord_id,))


def remove(db: Db, discord_id: int) -> bool:
    return bool(db.execute("DELETE FROM blocks WHERE id = ?", (discord_id,)).rowcount)


def has(db: Db, discord_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM blocks WHERE id = ?", discord_id)


def everyone(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM blocks"))
