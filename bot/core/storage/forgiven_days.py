"""Storing the days that can be missed without breaking a streak."""

from collections.abc import Iterable

from bot.core.codes import Forgiveness
from bot.core.storage import Db, sql

EVERYONE = 0  # stands for the player when a day is forgiven for the whole place


def add(db: Db, place_id: int, player_id: int, day: int, cause: Forgiveness) -> bool:
    """Forgive a day. Return False if it was forgiven already."""
    statement = "INSERT OR IGNORE INTO forgiven_days VALUES (?, ?, ?, ?)"
    return bool(db.execute(statement, (place_id, player_id, day, cause)).rowcount)


def remove(db: Db, place_id: int, player_id: int, day: int) -> bool:
    """Stop forgiving a day. Return False if it wasn't forgiven."""
    statement = "DELETE FROM forgiven_days WHERE place_id = ? AND player_id = ? AND day = ?"
    return bool(db.execute(statement, (place_id, player_id, day)).rowcount)


def between(db: Db, place_id: int, player_id: int, first: int, last: int) -> dict[int, str]:
    """Return the cause of each day in a span that is forgiven for just that player, or everyone."""
    query = """SELECT day, cause FROM forgiven_days
        WHERE place_id = ? AND player_id = ? AND day BETWEEN ? AND ?"""
    return dict(db.execute(query, (place_id, player_id, first, last)))


def add_rest_days(db: Db, place_id: int, days: Iterable[int]) -> None:
    """Store days that a change of time zone has cut short or skipped."""
    db.executemany("INSERT OR IGNORE INTO rest_days VALUES (?, ?)", ((place_id, d) for d in days))


def optional_days(db: Db, place_id: int, player_id: int, *, after: int) -> set[int]:
    """Return the later days that a player may miss: the forgiven ones and the rest days."""
    query = f"""SELECT day FROM rest_days WHERE place_id = ?1 AND day > ?3
        UNION ALL SELECT day FROM forgiven_days
        WHERE place_id = ?1 AND player_id IN ({EVERYONE}, ?2) AND day > ?3"""
    return set(sql.column(db, query, place_id, player_id, after))
