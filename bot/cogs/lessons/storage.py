from bot.core.storage import Db, sql
from bot.core.storage.players import Member


def has_finished(db: Db, member: Member, mode: str) -> bool:
    query = """SELECT 1 FROM games
        WHERE place_id = ? AND player_id = ? AND mode = ? AND outcome IS NOT NULL AND turns"""
    return sql.exists(db, query, *member, mode)
