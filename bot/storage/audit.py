"""What moderators did, and what they may want to look at."""

from typing import NamedTuple

from bot.storage import Db, sql


class Entry(NamedTuple):
    at: int
    actor_id: int
    action: str
    subject_id: int | None = None
    reason: str | None = None


class Oddities(NamedTuple):
    player_id: int
    cheated: int = 0
    hinted: int = 0
    in_one: int = 0  # ranked wins at the first guess
    in_two: int = 0


def log(db: Db, place_id: int, entry: Entry) -> None:
    sql.insert(db, "mod_log", place_id=place_id, **entry._asdict())


def entries(db: Db, place_id: int, limit: int, offset: int) -> list[Entry]:
    query = f"""SELECT {", ".join(Entry._fields)} FROM mod_log WHERE place_id = ?
        ORDER BY id DESC LIMIT ? OFFSET ?"""
    return [Entry._make(row) for row in db.execute(query, (place_id, limit, offset))]


def entries_about(db: Db, place_id: int, player_id: int) -> list[Entry]:
    query = f"""SELECT {", ".join(Entry._fields)} FROM mod_log
        WHERE place_id = ? AND ? IN (subject_id, actor_id)"""
    return [Entry._make(row) for row in db.execute(query, (place_id, player_id))]


def oddities(db: Db, place_id: int) -> list[Oddities]:
    fair_win = """outcome = 'won' AND kind IN ('daily', 'practice', 'duel') AND seed IS NULL
        AND NOT (cheated OR hints OR voided)"""
    query = f"""SELECT player_id, sum(cheated), sum(hints > 0),
        sum({fair_win} AND turns = 1), sum({fair_win} AND turns = 2)
        FROM games INDEXED BY games_notable WHERE place_id = ? AND kind != 'coop'
        AND (cheated OR hints > 0 OR (outcome = 'won' AND turns <= 2))
        AND player_id > 0 GROUP BY player_id"""
    return [Oddities._make(row) for row in db.execute(query, (place_id,))]


def games_played(db: Db, place_id: int) -> dict[int, int]:
    """Each player's ranked games and rated duels."""
    query = """SELECT player_id, sum(played) FROM (
        SELECT player_id, played FROM tallies WHERE place_id = ?1 AND period = 'all'
        UNION ALL SELECT player_id, played FROM ratings WHERE place_id = ?1) GROUP BY player_id"""
    return dict(db.execute(query, (place_id,)))
