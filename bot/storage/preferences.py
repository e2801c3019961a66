"""This module stores a player's settings, which follow them to every place."""

from typing import Any, NamedTuple

from bot.storage import Db, sql


class Preferences(NamedTuple):
    theme: str | None = None
    deduce: int = 0
    hidden: int = 0
    language: str | None = None
    length: int | None = None
    locale: str | None = None


def get(db: Db, player_id: int) -> Preferences:
    return sql.first(db, Preferences, "preferences WHERE player_id = ?", player_id) or Preferences()


def update(db: Db, player_id: int, **columns: Any) -> None:
    db.execute("INSERT OR IGNORE INTO preferences (player_id) VALUES (?)", (player_id,))
    sql.update(db, "preferences", player_id, **columns)


def chosen_locales(db: Db) -> dict[int, str]:
    """Return the locales that players and servers have chosen, by ids, which never clash."""
    query = """SELECT player_id, locale FROM preferences WHERE locale IS NOT NULL
        UNION ALL SELECT id, locale FROM places WHERE locale IS NOT NULL"""
    return dict(db.execute(query))
