"""The messages in which players have pasted their results."""

from typing import NamedTuple

from bot.cogs.history.storage.reported import SAME, Key
from bot.core.storage import Db, sql


class StoredPaste(NamedTuple):
    message_id: int
    score: int
    hard: int
    starts_line: int


def add(db: Db, key: Key, paste: StoredPaste) -> None:
    db.execute(
        "INSERT OR REPLACE INTO reported_pastes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*key, *paste)
    )


def remove(db: Db, key: Key, message_id: int) -> None:
    db.execute(f"DELETE FROM reported_pastes WHERE {SAME} AND message_id = ?5", (*key, message_id))


def in_message(db: Db, message_id: int) -> list[Key]:
    return sql.select(db, Key, "reported_pastes WHERE message_id = ?", message_id)


def counting(db: Db, key: Key) -> StoredPaste | None:
    """Return the paste that has the greatest `Paste.weight`."""
    source = f"reported_pastes WHERE {SAME} ORDER BY starts_line DESC, message_id DESC"
    return sql.first(db, StoredPaste, source, *key)
