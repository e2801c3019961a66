"""Removing a player's data, or a place's, a little at a time."""

from bot.storage import Db, games, sql
from bot.storage.games import AFFECTS_OTHERS

_BATCH_SIZE = 300
_MEMBER_TABLES = (
    "streaks", "suspects", "import_entries", "nyt_results", "nyt_totals", "nyt_tallies",
    "carried_streaks", "members",
)  # fmt: skip
# Each with the columns that single out one of a place's rows. Games go first, and take their
# moves, notes and guessers with them.
_PLACE_TABLES = {
    "tallies": "kind, mode, period, ordinal, player_id",
    "streaks": "player_id, mode",
    "ratings": "mode, player_id",
    "members": "player_id",
    "exclusions": "player_id",
    "puzzles": "mode, number",
    "rest_days": "day",
    "word_lists": "key",
    "contests": "id",
    "posts": "id",
    "outbox": "id",
    "outbox_refusals": "kind",
    "jobs": "rowid",
    "champions": "id",
    "named_lists": "id",
    "import_entries": "id",
    "imports": "id",
    "nyt_results": "id",
    "nyt_totals": "player_id",
    "nyt_tallies": "period, first, player_id",
    "carried_streaks": "player_id",
    "suspects": "player_id, kind, mode",
    "reminders": "id",
    "mod_log": "id",
}


def erase_from_game(db: Db, game_id: int, player_id: int, *, alias: int) -> None:
    """Delete a game that is theirs alone. One shared with others stays, under the alias."""
    names = {"game": game_id, "player": player_id, "alias": alias}
    theirs = "game_id = :game AND player_id = :player"
    for statement in (
        f"DELETE FROM games WHERE id = :game AND NOT {AFFECTS_OTHERS}",
        "UPDATE games SET player_id = :alias WHERE id = :game AND player_id = :player",
        f"UPDATE moves SET player_id = :alias WHERE {theirs}",
        f"UPDATE guessers SET player_id = :alias WHERE {theirs}",
        f"DELETE FROM notes WHERE {theirs}",
    ):
        db.execute(statement, names)


def erase_from_contest(db: Db, contest_id: int, player_id: int, *, alias: int) -> None:
    for role in ("host_id", "guest_id", "winner_id"):
        statement = f"UPDATE contests SET {role} = ? WHERE id = ? AND {role} = ?"
        db.execute(statement, (alias, contest_id, player_id))


def erase_some_tallies(db: Db, place_id: int, player_id: int) -> bool:
    """False when none are left."""
    key = "place_id, kind, mode, period, ordinal, player_id"
    statement = f"""DELETE FROM tallies WHERE ({key}) IN (SELECT {key} FROM tallies
        INDEXED BY tallies_by_player WHERE player_id = ? AND place_id = ? LIMIT {_BATCH_SIZE})"""
    return bool(db.execute(statement, (player_id, place_id)).rowcount)


def erase_member(db: Db, place_id: int, player_id: int, *, alias: int) -> None:
    """What is left once their games, contests and tallies have gone."""
    names = {"place": place_id, "player": player_id, "alias": alias}
    theirs = "WHERE place_id = :place AND player_id = :player"
    for statement in (
        *(f"DELETE FROM {table} {theirs}" for table in _MEMBER_TABLES),
        f"INSERT INTO exclusions SELECT place_id, :alias FROM exclusions {theirs}",
        f"UPDATE ratings SET player_id = :alias {theirs}",
    ):
        db.execute(statement, names)


def erase_personal(db: Db, player_id: int) -> None:
    """In every place at once."""
    for table in ("preferences", "notes", "reminders"):
        db.execute(f"DELETE FROM {table} WHERE player_id = ?", (player_id,))


def erase_some_of_place(db: Db, place_id: int) -> bool:
    """False when nothing is left."""
    if rows := games.limit_by_moves(games.of_place(db, place_id, 100, before=sql.HIGHEST_ID)):
        for row in rows:
            games.delete(db, row.id)
        return True
    for table, key in _PLACE_TABLES.items():
        statement = f"""DELETE FROM {table} WHERE (place_id, {key}) IN (
            SELECT place_id, {key} FROM {table} WHERE place_id = ? LIMIT {_BATCH_SIZE})"""
        if db.execute(statement, (place_id,)).rowcount:
            return True
    db.execute("DELETE FROM places WHERE id = ?", (place_id,))
    return False


def spend_attempt(db: Db, digest: str, expires_at: int) -> None:
    db.execute("INSERT OR REPLACE INTO spent_attempts VALUES (?, ?)", (digest, expires_at))


def is_spent(db: Db, digest: str) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM spent_attempts WHERE digest = ?", digest))


def forget_attempts(db: Db, now: int) -> None:
    db.execute("DELETE FROM spent_attempts WHERE expires_at <= ?", (now,))
