"""Erasing a place a little at a time, and the hashes of attempts that outlast a deletion."""

from bot.core.codes import HIGHEST_ID
from bot.core.storage import Db, games, sql

_BATCH_SIZE = 300


def erase_some_of_place(db: Db, place_id: int) -> bool:
    """Delete some rows of any table that has a place's id. Return False if none were left."""
    if rows := games.take_within_move_budget(games.of_place(db, place_id, 100, before=HIGHEST_ID)):
        for row in rows:
            games.delete(db, row.id)
        return True
    tables = """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS c
        WHERE tables.type = 'table' AND c.name = 'place_id' AND tables.name != 'jobs'"""
    for table in sql.column(db, tables):
        key = ", ".join(sql.column(db, "SELECT name FROM pragma_table_info(?) WHERE pk", table))
        statement = f"""DELETE FROM {table} WHERE ({key}) IN (
            SELECT {key} FROM {table} WHERE place_id = ? LIMIT {_BATCH_SIZE})"""
        if db.execute(statement, (place_id,)).rowcount:
            return True
    erase_rest_of_place(db, place_id)
    return False


def erase_rest_of_place(db: Db, place_id: int) -> None:
    """Delete the rows that a place has apart from its players'."""
    for table in ("puzzles", "forgiven_days", "rest_days", "mod_log", "jobs"):
        db.execute(f"DELETE FROM {table} WHERE place_id = ?", (place_id,))
    db.execute("DELETE FROM places WHERE id = ?", (place_id,))


def record_attempt(db: Db, digest: str, expires_at: int) -> None:
    db.execute("INSERT OR REPLACE INTO spent_attempts VALUES (?, ?)", (digest, expires_at))


def was_attempted(db: Db, digest: str) -> bool:
    return sql.exists(db, "SELECT 1 FROM spent_attempts WHERE digest = ?", digest)


def forget_attempts(db: Db, now: int) -> None:
    db.execute("DELETE FROM spent_attempts WHERE expires_at <= ?", (now,))


def record_deletion(db: Db, digest: str, now: int) -> None:
    db.execute("INSERT OR REPLACE INTO deletions VALUES (?, ?)", (digest, now))


def was_deleted_since(db: Db, digest: str, time: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM deletions WHERE digest = ? AND at >= ?", digest, time)
