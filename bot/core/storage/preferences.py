from typing import NamedTuple, TypedDict, Unpack

from bot.core.storage import Db, sql


class Preferences(NamedTuple):
    theme: str | None = None
    deduce: int = 1
    hidden: int = 0
    language: str | None = None
    length: int | None = None
    locale: str | None = None


class PreferenceChanges(TypedDict, total=False):
    theme: str | None
    deduce: bool | None
    hidden: bool | None
    language: str | None
    length: int | None
    locale: str | None


def get(db: Db, player_id: int) -> Preferences:
    return sql.first(db, Preferences, "preferences WHERE player_id = ?", player_id) or Preferences()


def update(db: Db, player_id: int, **changes: Unpack[PreferenceChanges]) -> None:
    """Store the changes that aren't None. An empty text goes back to the default."""
    given = {name: value for name, value in changes.items() if value is not None}
    for name, value in given.items():
        sql.upsert(db, "preferences", player_id, **{name: None if value == "" else value})


def chosen_locales(db: Db) -> dict[int, str]:
    """Return the locales that players and servers have chosen, by ids, which never clash."""
    query = """SELECT player_id, locale FROM preferences WHERE locale IS NOT NULL
        UNION ALL SELECT id, locale FROM places WHERE locale IS NOT NULL"""
    return dict(db.execute(query))
