"""What a restore changes at once, and the list of deletions that no restore replaces."""

import os
import re
from pathlib import Path

from bot.core.codes import RankStatus
from bot.core.storage import Db, sql

_LOST_IDS = 1_000_000


def skip_lost_ids(db: Db) -> None:
    """Keep the buttons of games that were lost from coming to mean new ones."""
    for table in ("games", "contests"):
        last = sql.number(db, "SELECT seq FROM sqlite_sequence WHERE name = ?", table) or 0
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last + _LOST_IDS))


def unrank_open_games(db: Db) -> None:
    statement = "UPDATE games SET rank_status = ? WHERE outcome IS NULL AND rank_status = ?"
    db.execute(statement, (RankStatus.KNOWN_WORD, RankStatus.RANKED))


def open_contests(db: Db) -> list[int]:
    """Return every place's open contests, with the parts of one before the whole."""
    return sql.column(db, "SELECT id FROM contests WHERE closed_at IS NULL ORDER BY id DESC")


def list_deletion(db: Db, digest: str, time: int) -> None:
    with _deletions_file(db).open("a", encoding="ascii") as file:
        file.write(f"\n{time} {digest}")  # A line that a crash cut short then stays apart.
        file.flush()
        os.fsync(file.fileno())


def listed_deletions(db: Db) -> dict[str, int]:
    path = _deletions_file(db)
    found = re.findall(rb"(\d+) ([0-9a-f]{64})", path.read_bytes() if path.exists() else b"")
    return {digest.decode(): int(time) for time, digest in found}


def player_ids(db: Db) -> list[int]:
    return sql.column(db, "SELECT player_id FROM members UNION SELECT player_id FROM preferences")


def _deletions_file(db: Db) -> Path:
    return Path(sql.value(db, "SELECT file FROM pragma_database_list") + ".deleted")


def doubt_outbox(db: Db, since: int) -> None:
    """Have each waiting post looked for first, since it may have been sent in the lost time."""
    db.execute("UPDATE outbox SET tried_at = coalesce(tried_at, ?)", (since,))
