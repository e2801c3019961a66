"""What moderators did, and what they may want to look at."""

from typing import Any, NamedTuple

import orjson

from bot.storage import Db, sql
from bot.storage.games import ENTANGLED, RANKED, SHARED


class Entry(NamedTuple):
    at: int
    actor_id: int
    action: str  # a code; or, without arguments, the English that the first release stored
    subject_id: int | None
    reason: str | None
    arguments: dict[str, Any] | None


class Oddities(NamedTuple):
    player_id: int
    cheated: int = 0
    hinted: int = 0
    in_one: int = 0  # ranked wins at the first guess
    in_two: int = 0


def log(db: Db, place_id: int, entry: Entry) -> None:
    columns = entry._asdict() | {"arguments": orjson.dumps(entry.arguments).decode()}
    sql.insert(db, "mod_log", place_id=place_id, **columns)


def _entries(db: Db, where: str, *parameters: int) -> list[Entry]:
    rows = db.execute(f"SELECT {', '.join(Entry._fields)} FROM mod_log WHERE {where}", parameters)
    return [Entry._make((*row, arguments and orjson.loads(arguments))) for *row, arguments in rows]


def entries(db: Db, place_id: int, limit: int, offset: int) -> list[Entry]:
    return _entries(db, "place_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", place_id, limit, offset)


def entries_about(db: Db, place_id: int, player_id: int) -> list[Entry]:
    return _entries(
        db, "+place_id = ?1 AND (subject_id = ?2 OR actor_id = ?2) ORDER BY id", place_id, player_id
    )


def oddities(db: Db, place_id: int) -> list[Oddities]:
    fair_win = f"outcome = 'won' AND ({RANKED} OR {ENTANGLED} AND NOT (cheated OR voided))"
    query = f"""SELECT player_id, sum(cheated), sum(hints > 0),
        sum({fair_win} AND turns = 1), sum({fair_win} AND turns = 2)
        FROM games INDEXED BY games_notable WHERE place_id = ? AND NOT {SHARED}
        AND (cheated OR hints > 0 OR (outcome = 'won' AND turns <= 2))
        AND player_id > 0 GROUP BY player_id"""
    return [Oddities._make(row) for row in db.execute(query, (place_id,))]


def games_played(db: Db, place_id: int) -> dict[int, int]:
    """Each player's ranked games and rated duels."""
    query = """SELECT player_id, sum(played) FROM (
        SELECT player_id, played FROM tallies WHERE place_id = ?1 AND period = 'all'
        UNION ALL SELECT player_id, played FROM ratings WHERE place_id = ?1) GROUP BY player_id"""
    return dict(db.execute(query, (place_id,)))
