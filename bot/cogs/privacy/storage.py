from collections.abc import Iterable
from typing import Any

from bot.core.storage import Db
from bot.core.storage.players import Member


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


def leave_to_alias(db: Db, game_id: int, player_id: int, alias: int) -> None:
    """Put the alias in place of a player, in a game that stays for others."""
    names = {"game": game_id, "player": player_id, "alias": alias}
    theirs = "game_id = :game AND player_id = :player"
    for statement in (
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


def erase_member(db: Db, member: Member, tables: Iterable[str], alias: int) -> None:
    """Delete a player's rows in some tables. An exclusion goes on applying to their alias."""
    theirs = "WHERE place_id = ?1 AND player_id = ?2"
    for table in tables:
        db.execute(f"DELETE FROM {table} {theirs}", member)
    db.execute(
        f"INSERT INTO exclusions SELECT place_id, ?3 FROM exclusions {theirs}", (*member, alias)
    )


def erase_personal(db: Db, player_id: int) -> None:
    """Delete a player's settings and notes, in every place at once."""
    for table in ("preferences", "notes"):
        db.execute(f"DELETE FROM {table} WHERE player_id = ?", (player_id,))
