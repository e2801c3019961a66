from bot.core.storage import Db, sql
from bot.core.storage.players import Member

NO_SKILL = -1  # The review has no guess to score.


def recent_skill(db: Db, member: Member, mode: str, limit: int) -> list[tuple[int, int | None]]:
    """Return the ids of a player's last games of their own, each with its skill if it is known."""
    query = """SELECT id, skill FROM (SELECT * FROM games
            WHERE place_id = ? AND player_id = ? AND mode = ? ORDER BY id DESC LIMIT 100)
        WHERE outcome IS NOT NULL AND turns > 1 AND NOT (shared OR hints OR cheated OR voided)
        LIMIT ?"""
    return db.execute(query, (*member, mode, limit)).fetchall()


def save_skill(db: Db, game_id: int, skill: int | None) -> None:
    sql.update(db, "games", game_id, skill=NO_SKILL if skill is None else skill)


def skill_of(db: Db, game_id: int) -> int | None:
    return sql.number(db, "SELECT nullif(skill, ?) FROM games WHERE id = ?", NO_SKILL, game_id)
