from collections.abc import Iterable
from typing import Any

import orjson

from bot.core.storage import Db
from bot.core.storage.games import GameRow


def add(db: Db, game: GameRow, level: str, moves: Iterable[tuple[str, int, int]]) -> None:
    row = (
        game.place_id,
        game.player_id,
        game.id,
        level,
        orjson.dumps([*map(list, moves)]).decode(),
    )
    db.execute("INSERT INTO versus_games VALUES (?, ?, ?, ?, ?)", row)


def of_game(db: Db, game: GameRow) -> tuple[str, list[Any]]:
    """Return a game's level, and the computer's moves."""
    query = "SELECT level, moves FROM versus_games WHERE (place_id, player_id, game_id) = (?, ?, ?)"
    level, moves = db.execute(query, (game.place_id, game.player_id, game.id)).fetchone()
    return level, orjson.loads(moves)
