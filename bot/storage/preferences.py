"""A player's settings, which follow them to every place."""

from typing import Any, NamedTuple

from bot.storage import Db, sql


class Preferences(NamedTuple):
    theme: str | None = None
    deduce: int = 0
    hidden: int = 0


_SELECT = f"SELECT {', '.join(Preferences._fields)} FROM preferences WHERE player_id = ?"


def get(db: Db, player_id: int) -> Preferences:
    return Preferences(*db.execute(_SELECT, (player_id,)).fetchone() or ())


def update(db: Db, player_id: int, **columns: Any) -> None:
    db.execute("INSERT OR IGNORE INTO preferences (player_id) VALUES (?)", (player_id,))
    sql.update(db, "preferences", player_id, **columns)
