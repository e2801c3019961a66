"""This module erases a player's data, or a place's, a little at a time."""

from typing import Any

from bot.storage import Db, games, sql
from bot.storage.games import AFFECTS_OTHERS

_BATCH_SIZE = 300
# These tables have rows by place and player, which go in the last step of deleting a player.
_MEMBER_TABLES = (
    "streaks", "suspects", "import_entries", "nyt_results", "nyt_duplicates", "nyt_totals",
    "nyt_tallies", "carried_streaks", "forgiven_days", "badge_steps", "racers", "seen_words",
    "tournament_days", "tournament_players", "members",
)  # fmt: skip


def rows_of(db: Db, table: str, place_id: int, player_id: int) -> list[dict[str, Any]]:
    """Return a player's rows in a table just as they are stored, for their export."""
    query = f"SELECT * FROM {table} WHERE player_id = ? AND place_id = ?"
    cursor = db.execute(query, (player_id, place_id))
    names = [column[0] for column in cursor.description]
    # Discord's ids are too long for many readers of JSON to keep whole as numbers.
    return [
        {k: str(v) if v and k.endswith("_id") else v for k, v in zip(names, row, strict=True)}
        for row in cursor
    ]


def erase_from_game(db: Db, game_id: int, player_id: int, *, alias: int) -> None:
    """Delete a game that is theirs alone. One shared with others stays, under the alias."""
    names = {"game": game_id, "player": player_id, "alias": alias}
    theirs = "game_id = :game AND player_id = :player"
    for statement in (
        f"DELETE FROM games WHERE id = :game AND NOT {AFFECTS_OTHERS}",
        # The badge of a challenge's host may be credited to it.
        """DELETE FROM badge_steps WHERE game_id = :game
            AND NOT EXISTS (SELECT 1 FROM games WHERE id = :game)""",
        "UPDATE games SET player_id = :alias WHERE id = :game AND player_id = :player",
        f"UPDATE moves SET player_id = :alias WHERE {theirs}",
        # If they joined again between two steps, the alias has a row there already.
        f"""INSERT INTO guessers SELECT game_id, :alias, place_id, cheated, moved_at FROM guessers
            WHERE {theirs} ON CONFLICT DO UPDATE SET cheated = cheated OR excluded.cheated""",
        f"DELETE FROM guessers WHERE {theirs}",
        f"DELETE FROM notes WHERE {theirs}",
    ):
        db.execute(statement, names)


def erase_from_contest(db: Db, contest_id: int, player_id: int, *, alias: int) -> None:
    for role in ("host_id", "guest_id", "winner_id"):
        statement = f"UPDATE contests SET {role} = ? WHERE id = ? AND {role} = ?"
        db.execute(statement, (alias, contest_id, player_id))


def erase_some_tallies(db: Db, place_id: int, player_id: int) -> bool:
    """Delete some of a player's tallies. Return False if none were left."""
    key = "place_id, kind, mode, period, ordinal, player_id"
    statement = f"""DELETE FROM tallies WHERE ({key}) IN (SELECT {key} FROM tallies
        INDEXED BY tallies_by_player WHERE player_id = ? AND place_id = ? LIMIT {_BATCH_SIZE})"""
    return bool(db.execute(statement, (player_id, place_id)).rowcount)


def erase_member(db: Db, place_id: int, player_id: int, *, alias: int) -> None:
    """Delete what is left of a player in a place, once their games and tallies have gone."""
    names = {"place": place_id, "player": player_id, "alias": alias}
    theirs = "WHERE place_id = :place AND player_id = :player"
    for statement in (
        *(f"DELETE FROM {table} {theirs}" for table in _MEMBER_TABLES),
        f"INSERT INTO exclusions SELECT place_id, :alias FROM exclusions {theirs}",
        f"UPDATE ratings SET player_id = :alias {theirs}",
    ):
        db.execute(statement, names)


def erase_personal(db: Db, player_id: int) -> None:
    """Delete a player's settings, notes and reminders, in every place at once."""
    for table in ("preferences", "notes", "reminders"):
        db.execute(f"DELETE FROM {table} WHERE player_id = ?", (player_id,))


def erase_some_of_place(db: Db, place_id: int) -> bool:
    """Delete some rows of any table that has a place's id. Return False if none were left."""
    if rows := games.take_within_move_budget(
        games.of_place(db, place_id, 100, before=sql.HIGHEST_ID)
    ):
        for row in rows:
            games.delete(db, row.id)
        return True
    tables = """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS c
        WHERE tables.type = 'table' AND c.name = 'place_id' AND tables.name != 'jobs'"""
    for table in sql.column(db, tables):
        key = ", ".join(sql.column(db, "SELECT name FROM pragma_table_info(?) WHERE pk", table))
        statement = f"""DELETE FROM {table} WHERE ({key}) IN (
            SELECT {key} FROM {table} WHERE place_id = ? LIMIT {_BATCH_SIZE})"""
        if db.execute(statement, (place_id,)).rowcount:
            return True
    erase_rest_of_place(db, place_id)
    db.execute("DELETE FROM places WHERE id = ?", (place_id,))
    return False


def erase_rest_of_place(db: Db, place_id: int) -> None:
    """Delete the rows that a place has apart from its players'."""
    for table in ("puzzles", "forgiven_days", "mod_log", "jobs"):
        db.execute(f"DELETE FROM {table} WHERE place_id = ?", (place_id,))


def record_attempt(db: Db, digest: str, expires_at: int) -> None:
    db.execute("INSERT OR REPLACE INTO spent_attempts VALUES (?, ?)", (digest, expires_at))


def was_attempted(db: Db, digest: str) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM spent_attempts WHERE digest = ?", digest))


def forget_attempts(db: Db, now: int) -> None:
    db.execute("DELETE FROM spent_attempts WHERE expires_at <= ?", (now,))
