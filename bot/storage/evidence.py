"""What each game says about its player's luck, and the runs that luck can hardly explain."""

from typing import NamedTuple

from bot.storage import Db, sql

# Games whose word nobody could look up. An index repeats it.
_WEIGHABLE = "kind IN ('daily', 'practice') AND outcome IS NOT NULL AND seed IS NULL"
UNWEIGHED = f"games INDEXED BY games_unweighed WHERE evidence IS NULL AND {_WEIGHABLE}"


class Weighed(NamedTuple):
    game_id: int
    evidence: float
    won_among: int | None


class Suspect(NamedTuple):
    place_id: int
    player_id: int
    kind: str
    evidence: float
    games: int
    wins: int
    among: int
    first_game_id: int
    last_game_id: int


def next_place(db: Db, after: int) -> int | None:
    """With games to weigh."""
    query = f"SELECT place_id FROM {UNWEIGHED} AND place_id > ? ORDER BY place_id"
    place_id: int | None = sql.value(db, query, after)
    return place_id


def unweighed(db: Db, place_id: int, limit: int) -> list[int]:
    """Newest first."""
    query = f"SELECT id FROM {UNWEIGHED} AND place_id = ? ORDER BY id DESC LIMIT ?"
    return sql.column(db, query, place_id, limit)


def put(db: Db, weighed: list[Weighed]) -> None:
    db.executemany("UPDATE games SET evidence = ?2, won_among = ?3 WHERE id = ?1", weighed)


def forget(db: Db, game_id: int) -> None:
    sql.update(db, "games", game_id, evidence=None)


def recent(db: Db, place_id: int, player_id: int, *, kind: str, limit: int) -> list[Weighed]:
    """Oldest first. Dailies have an index of their own, so no amount of practice buries them."""
    numbered = "AND number IS NOT NULL" if kind == "daily" else ""
    index = "one_attempt_per_puzzle" if numbered else "games_in_order"
    query = f"""SELECT id, evidence, won_among FROM games WHERE id IN (
            SELECT id FROM games INDEXED BY {index} WHERE place_id = ?1 AND player_id = ?2
            {numbered} ORDER BY id DESC LIMIT 3 * ?4)
        AND kind = ?3 AND evidence IS NOT NULL AND NOT voided ORDER BY id DESC LIMIT ?4"""
    return [Weighed._make(row) for row in db.execute(query, (place_id, player_id, kind, limit))][
        ::-1
    ]


def suspects(db: Db, place_id: int, player_id: int | None = None) -> list[Suspect]:
    """Strongest first."""
    query = """SELECT * FROM suspects WHERE place_id = ?1 AND (?2 IS NULL OR player_id = ?2)
        ORDER BY evidence DESC"""
    return [Suspect._make(row) for row in db.execute(query, (place_id, player_id))]


def set_suspect(db: Db, place_id: int, player_id: int, kind: str, suspect: Suspect | None) -> None:
    whose = (place_id, player_id, kind)
    db.execute("DELETE FROM suspects WHERE place_id = ? AND player_id = ? AND kind = ?", whose)
    if suspect:  # unless they have deleted their data in the meantime
        statement = """INSERT INTO suspects SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?9
            WHERE EXISTS (SELECT 1 FROM games WHERE id = ?9)"""
        db.execute(statement, suspect)
