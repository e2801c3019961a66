"""Storing the days that can be missed without breaking a streak."""

from collections.abc import Iterable

from bot.core.codes import Forgiveness
from bot.core.storage import Db, sql

EVERYONE = 0  # stands for the player when a day is forgiven for the whole place


def add(
    db: Db, place_id: int, player_id: int, day: int, cause: Forgiveness, mode: str = ""
) -> bool:
    """Forgive a day, in one daily or in all. Return False if it was forgiven already."""
    statement = "INSERT OR IGNORE INTO forgiven_days VALUES (?, ?, ?, ?, ?)"
    return bool(db.execute(statement, (place_id, player_id, day, mode, cause)).rowcount)


def forget_later(db: Db, place_id: int, player_id: int, day: int, cause: Forgiveness) -> None:
    statement = f"DELETE FROM forgiven_days WHERE {_THEIRS} AND day > ? AND cause = ?"
    db.execute(statement, (place_id, player_id, day, cause))


def remove(db: Db, place_id: int, player_id: int, day: int) -> bool:
    """Stop forgiving a day. Return False if it wasn't forgiven."""
    statement = f"DELETE FROM forgiven_days WHERE {_THEIRS} AND day = ? AND mode = ''"
    return bool(db.execute(statement, (place_id, player_id, day)).rowcount)


def between(db: Db, place_id: int, player_id: int, first: int, last: int) -> dict[int, str]:
    """Return the cause of each day in a span that is forgiven for just that player, or everyone."""
    query = f"""SELECT day, cause FROM forgiven_days
        WHERE {_THEIRS} AND day BETWEEN ? AND ? AND mode = ''"""
    return dict(db.execute(query, (place_id, player_id, first, last)))


def add_rest_days(db: Db, place_id: int, days: Iterable[int]) -> None:
    """Store days that a change of time zone has cut short or skipped."""
    db.executemany("INSERT OR IGNORE INTO rest_days VALUES (?, ?)", ((place_id, d) for d in days))


def optional_days(db: Db, place_id: int, player_id: int, mode: str, *, after: int) -> set[int]:
    """Return the later days on which a player may miss a daily: forgiven ones and rest days."""
    query = f"""SELECT day FROM rest_days WHERE place_id = ?1 AND day > ?4
        UNION ALL SELECT day FROM forgiven_days
        WHERE place_id = ?1 AND player_id IN ({EVERYONE}, ?2) AND mode IN ('', ?3) AND day > ?4"""
    return set(sql.column(db, query, place_id, player_id, mode, after))


_THEIRS = "place_id = ? AND player_id = ?"
