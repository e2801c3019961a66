"""The servers whose games a player plays from their DM with the bot."""

from bot.core.storage import Db, sql


def get(db: Db, player_id: int) -> int:
    """Return the server of the player's last board there, or 0 if that was their own."""
    return sql.number(db, "SELECT place_id FROM dm_places WHERE player_id = ?", player_id) or 0


def put(db: Db, place_id: int, player_id: int) -> None:
    if place_id == player_id:
        db.execute("DELETE FROM dm_places WHERE player_id = ?", (player_id,))
    else:
        db.execute("INSERT OR REPLACE INTO dm_places VALUES (?, ?)", (player_id, place_id))


def servers_of(db: Db, player_id: int, limit: int) -> list[int]:
    """Return the servers with the bot in which a player has played, the latest first."""
    query = """SELECT place_id FROM (
        SELECT place_id, (SELECT max(id) FROM games INDEXED BY games_in_order
            WHERE place_id = members.place_id AND player_id = ?1) AS latest
        FROM members JOIN places ON id = place_id WHERE player_id = ?1 AND installed
    ) WHERE latest ORDER BY latest DESC LIMIT ?2"""
    return sql.column(db, query, player_id, limit)
