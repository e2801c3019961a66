"""What each game says about its player's luck, and the runs that luck can hardly explain."""

from typing import NamedTuple

import orjson

from bot.enums import GameKind
from bot.storage import Db, sql

# Games whose word nobody could look up. An index repeats it.
_WEIGHABLE = "kind IN ('daily', 'practice') AND outcome IS NOT NULL AND seed IS NULL"
UNANALYSED = f"games INDEXED BY games_unweighed WHERE evidence IS NULL AND {_WEIGHABLE}"


class GameEvidence(NamedTuple):
    game_id: int
    evidence: list[float]
    won_among: int | None


class GameSeries(NamedTuple):
    place_id: int
    player_id: int
    kind: str
    mode: str


class UnlikelyRun(NamedTuple):
    place_id: int
    player_id: int
    kind: str
    mode: str
    evidence: float
    games: int
    wins: int
    among: int
    first_game_id: int
    last_game_id: int


def next_place(db: Db, after: int) -> int | None:
    """With games to weigh."""
    query = f"SELECT place_id FROM {UNANALYSED} AND place_id > ? ORDER BY place_id"
    place_id: int | None = sql.value(db, query, after)
    return place_id


def unanalysed(db: Db, place_id: int, limit: int) -> list[int]:
    """Newest first."""
    query = f"SELECT id FROM {UNANALYSED} AND place_id = ? ORDER BY id DESC LIMIT ?"
    return sql.column(db, query, place_id, limit)


def put(db: Db, weighed: list[GameEvidence]) -> None:
    rows = [(orjson.dumps(weights).decode(), among, id_) for id_, weights, among in weighed]
    db.executemany("UPDATE games SET evidence = ?, won_among = ? WHERE id = ?", rows)


def forget(db: Db, game_id: int) -> None:
    sql.update(db, "games", game_id, evidence=None)


def recent(db: Db, series: GameSeries, limit: int) -> list[GameEvidence]:
    """Oldest first. Dailies have an index of their own, so no amount of practice buries them."""
    theirs = "place_id = ?1 AND player_id = ?2 AND mode = ?4"
    latest = (
        f"{theirs} AND kind = ?3 AND number IS NOT NULL ORDER BY number DESC"
        if series.kind == GameKind.DAILY
        else f"{theirs} ORDER BY id DESC"
    )
    query = f"""SELECT id, evidence, won_among FROM games
        WHERE id IN (SELECT id FROM games WHERE {latest} LIMIT 2 * ?5)
        AND kind = ?3 AND evidence IS NOT NULL AND NOT voided ORDER BY id DESC LIMIT ?5"""
    rows = db.execute(query, (*series, limit)).fetchall()
    return [
        GameEvidence(id_, orjson.loads(weights), among) for id_, weights, among in reversed(rows)
    ]


def suspects(db: Db, place_id: int, player_id: int | None = None) -> list[UnlikelyRun]:
    """Strongest first."""
    query = """SELECT * FROM suspects WHERE place_id = ?1 AND (?2 IS NULL OR player_id = ?2)
        ORDER BY evidence DESC"""
    return [UnlikelyRun._make(row) for row in db.execute(query, (place_id, player_id))]


def set_suspect(db: Db, series: GameSeries, suspect: UnlikelyRun | None) -> None:
    db.execute(
        "DELETE FROM suspects WHERE (place_id, player_id, kind, mode) = (?, ?, ?, ?)", series
    )
    if suspect:  # unless they have deleted their data in the meantime
        statement = """INSERT INTO suspects SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?10
            WHERE EXISTS (SELECT 1 FROM games WHERE id = ?10)"""
        db.execute(statement, suspect)
