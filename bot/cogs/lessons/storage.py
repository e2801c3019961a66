from collections.abc import Sequence

from bot.core.storage import Db, sql
from bot.core.storage.players import Member


def has_finished(db: Db, member: Member, mode: str, but_not: Sequence[str]) -> bool:
    query = f"""SELECT 1 FROM games
        WHERE place_id = ? AND player_id = ? AND mode = ? AND outcome IS NOT NULL AND turns
        AND kind NOT IN ({", ".join("?" * len(but_not))})"""
    return sql.exists(db, query, *member, mode, *but_not)
