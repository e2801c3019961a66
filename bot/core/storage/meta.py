from bot.core.storage import Db, sql


def get(db: Db, key: str) -> str:
    return sql.value(db, "SELECT value FROM meta WHERE key = ?", key) or ""


def put(db: Db, key: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))
