from bot.core.storage import Db, sql
from bot.core.storage.games import GameRow


def time_of_own_last_move(db: Db, game: GameRow, player_id: int) -> int | None:
    """Return when a shared board's last move was made, if it was this player's and others play."""
    query = """SELECT moved_at FROM guessers JOIN moves USING (game_id, player_id)
        WHERE game_id = ?1 AND player_id = ?2 AND turn = ?3
        AND EXISTS (SELECT 1 FROM guessers WHERE game_id = ?1 AND player_id != ?2)"""
    return sql.number(db, query, game.id, player_id, game.turns)
