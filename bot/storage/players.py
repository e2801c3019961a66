"""What is kept about a player besides their games."""

from bot.storage import Db, sql

FORMER_PLAYER = "A former player"


def theme(db: Db, player_id: int) -> str | None:
    chosen: str | None = sql.value(db, "SELECT theme FROM themes WHERE player_id = ?", player_id)
    return chosen


def set_theme(db: Db, player_id: int, theme: str) -> None:
    db.execute("INSERT OR REPLACE INTO themes VALUES (?, ?)", (player_id, theme))


def remember(db: Db, place_id: int, player_id: int, name: str, game_id: int | None = None) -> None:
    """Keep their name, and make a game their current one if given."""
    db.execute(
        """INSERT INTO members VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name,
        current_game_id = coalesce(excluded.current_game_id, current_game_id)""",
        (place_id, player_id, name, game_id),
    )


def name(db: Db, place_id: int, player_id: int) -> str:
    query = "SELECT name FROM members WHERE place_id = ? AND player_id = ?"
    return sql.value(db, query, place_id, player_id) or FORMER_PLAYER


def places_of(db: Db, player_id: int) -> list[int]:
    query = """SELECT place_id FROM members WHERE player_id = ?1
        UNION SELECT place_id FROM exclusions WHERE player_id = ?1
        UNION SELECT place_id FROM mod_log WHERE ?1 IN (subject_id, actor_id)"""
    return sql.column(db, query, player_id)


def excluded(db: Db, place_id: int) -> set[int]:
    return set(sql.column(db, "SELECT player_id FROM exclusions WHERE place_id = ?", place_id))


def set_excluded(db: Db, place_id: int, player_id: int, *, excluded: bool) -> bool:
    """False if they already were as asked."""
    statement = (
        "INSERT OR IGNORE INTO exclusions VALUES (?, ?)"
        if excluded
        else "DELETE FROM exclusions WHERE place_id = ? AND player_id = ?"
    )
    return bool(db.execute(statement, (place_id, player_id)).rowcount)
