"""The servers, chats and users that the host has blocked."""

from bot.core.storage import Db, sql


def add(db: Db, discord_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO blocks VALUES (?)", (discord_id,))


def remove(db: Db, discord_id: int) -> bool:
    return bool(db.execute("DELETE FROM blocks WHERE id = ?", (discord_id,)).rowcount)


def replace(db: Db, discord_ids: set[int]) -> None:
    db.execute("DELETE FROM blocks")
    for discord_id in discord_ids:
        add(db, discord_id)


def has(db: Db, discord_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM blocks WHERE id = ?", discord_id)


def everyone(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM blocks"))


def is_known(db: Db, discord_id: int) -> bool:
    """Return whether an id is that of a place or a player."""
    query = """SELECT 1 FROM places WHERE id = ?1
        UNION ALL SELECT 1 FROM members WHERE player_id = ?1"""
    return sql.exists(db, query, discord_id)
