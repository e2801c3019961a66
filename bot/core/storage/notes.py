from bot.core.storage import Db
from bot.engine import Notes


def get(db: Db, game_id: int, player_id: int) -> Notes:
    query = "SELECT inside, outside FROM notes WHERE game_id = ? AND player_id = ?"
    return Notes(*map(frozenset, db.execute(query, (game_id, player_id)).fetchone() or ()))


def put(db: Db, game_id: int, player_id: int, notes: Notes) -> None:
    sides = ("".join(sorted(letters)) for letters in notes)
    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", (game_id, player_id, *sides))
