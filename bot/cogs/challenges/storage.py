from bot.core.storage import Db, sql


def stumped_everyone(db: Db, contest_id: int) -> bool:
    """Return whether somebody tried a contest's word to the end, and nobody found it fairly."""
    counted = "SELECT 1 FROM games WHERE contest_id = ?1 AND NOT (voided OR cheated)"
    query = f"""SELECT NOT EXISTS ({counted} AND outcome = 'won')
        AND EXISTS ({counted} AND turns AND outcome IN ('lost', 'gave up', 'timed out'))"""
    return sql.exists(db, query, contest_id)
