from typing import NamedTuple

from bot.core.storage import Db, sql


class Member(NamedTuple):
    """A player in one place."""

    place_id: int
    player_id: int


def save_name(db: Db, place_id: int, player_id: int, name: str) -> None:
    db.execute(
        """INSERT INTO members (place_id, player_id, name) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name""",
        (place_id, player_id, name),
    )


def save_name_if_new(db: Db, place_id: int, player_id: int, name: str) -> None:
    """Store a player's name unless we have one, which is likely to be newer."""
    statement = "INSERT OR IGNORE INTO members (place_id, player_id, name) VALUES (?, ?, ?)"
    db.execute(statement, (place_id, player_id, name[:32] or f"#{player_id % 10_000:04}"))


def names(db: Db, place_id: int) -> list[tuple[int, str]]:
    return db.execute(
        "SELECT player_id, name FROM members WHERE place_id = ?", (place_id,)
    ).fetchall()


def name(db: Db, place_id: int, player_id: int) -> str:
    """Return a player's display name, which is empty if they have deleted their data."""
    query = "SELECT name FROM members WHERE place_id = ? AND player_id = ?"
    return sql.value(db, query, place_id, player_id) or ""


def places_of(db: Db, player_id: int) -> list[int]:
    query = """SELECT place_id FROM members WHERE player_id = ?1
        UNION SELECT place_id FROM exclusions WHERE player_id = ?1
        UNION SELECT place_id FROM mod_log WHERE subject_id = ?1 OR actor_id = ?1"""
    return sql.column(db, query, player_id)


def excluded(db: Db, place_id: int) -> set[int]:
    return set(sql.column(db, "SELECT player_id FROM exclusions WHERE place_id = ?", place_id))


def set_excluded(db: Db, place_id: int, player_id: int, *, excluded: bool) -> bool:
    """Exclude or readmit a player. Return False if that changes nothing."""
    statement = (
        "INSERT OR IGNORE INTO exclusions VALUES (?, ?)"
        if excluded
        else "DELETE FROM exclusions WHERE place_id = ? AND player_id = ?"
    )
    return bool(db.execute(statement, (place_id, player_id)).rowcount)


def count(db: Db, place_id: int) -> int:
    """Return how many of a place's members have played."""
    theirs = "WHERE place_id = ?1 AND player_id = members.player_id"
    query = f"""SELECT count(*) FROM members WHERE place_id = ?1
        AND (EXISTS (SELECT 1 FROM games {theirs}) OR EXISTS (SELECT 1 FROM guessers {theirs}))"""
    return int(sql.value(db, query, place_id))


def save_avatar(db: Db, place_id: int, player_id: int, avatar: str | None) -> None:
    statement = "UPDATE members SET avatar = ? WHERE place_id = ? AND player_id = ?"
    db.execute(statement, (avatar, place_id, player_id))


def avatar(db: Db, place_id: int, player_id: int) -> str | None:
    query = "SELECT avatar FROM members WHERE place_id = ? AND player_id = ?"
    found: str | None = sql.value(db, query, place_id, player_id)
    return found
