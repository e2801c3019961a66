"""Removing a player's data, or a place's."""

from bot.storage import Db, sql, standings
from bot.storage.games import ENTANGLED

_GAMES_AT_A_TIME = 500
_PLACE_TABLES = (
    "rest_days", "word_lists", "exclusions", "puzzles", "contests", "ratings", "posts", "mod_log",
)  # fmt: skip


def erase_member(db: Db, place_id: int, player_id: int, alias: int) -> None:
    """Delete what is theirs alone. Games shared with others stay, under a meaningless alias."""
    standings.clear(db, place_id, player_id)
    names = {"place": place_id, "player": player_id, "alias": alias}
    theirs = "WHERE place_id = :place AND player_id = :player"
    for statement in (
        f"DELETE FROM games {theirs} AND NOT {ENTANGLED}",
        f"DELETE FROM members {theirs}",
        f"INSERT INTO exclusions SELECT place_id, :alias FROM exclusions {theirs}",
        "DELETE FROM puzzles WHERE place_id = :place AND :place = :player",  # their DMs
        f"UPDATE ratings SET player_id = :alias {theirs}",
        f"UPDATE games SET player_id = :alias {theirs}",
        """UPDATE moves SET player_id = :alias WHERE player_id = :player AND game_id IN (
            SELECT games.id FROM contests JOIN games ON contest_id = contests.id
            WHERE contests.place_id = :place)""",
        *(
            f"UPDATE contests SET {role} = :alias WHERE place_id = :place AND {role} = :player"
            for role in ("host_id", "guest_id", "winner_id")
        ),
    ):
        db.execute(statement, names)


def erase_personal(db: Db, player_id: int) -> None:
    """What belongs to no place."""
    for table in ("preferences", "notes"):
        db.execute(f"DELETE FROM {table} WHERE player_id = ?", (player_id,))


def erase_some_of_place(db: Db, place_id: int) -> None:
    """One short step, so that a large server's removal holds up nobody's guess."""
    statement = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE place_id = ? LIMIT ?)"
    if db.execute(statement, (place_id, _GAMES_AT_A_TIME)).rowcount:
        return
    players = sql.column(db, "SELECT player_id FROM members WHERE place_id = ? LIMIT 20", place_id)
    for player_id in players:
        standings.clear(db, place_id, player_id)
        db.execute(
            "DELETE FROM members WHERE place_id = ? AND player_id = ?", (place_id, player_id)
        )
    if not players:
        for table in _PLACE_TABLES:
            db.execute(f"DELETE FROM {table} WHERE place_id = ?", (place_id,))
        db.execute("DELETE FROM places WHERE id = ?", (place_id,))


def spend_attempt(db: Db, digest: str, expires_at: int) -> None:
    db.execute("INSERT OR REPLACE INTO spent_attempts VALUES (?, ?)", (digest, expires_at))


def is_spent(db: Db, digest: str) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM spent_attempts WHERE digest = ?", digest))


def forget_attempts(db: Db, now: int) -> None:
    db.execute("DELETE FROM spent_attempts WHERE expires_at <= ?", (now,))
