"""This module stores each game's odds of cheating, and the runs that luck can hardly explain."""

from typing import NamedTuple

import orjson

from bot.enums import GameKind, JobKind
from bot.storage import Db, sql

# These finished games have no evidence yet. This must match the WHERE of `games_unanalysed`.
UNANALYSED = """games INDEXED BY games_unanalysed WHERE evidence IS NULL AND outcome IS NOT NULL
    AND rank_status IN ('ranked', 'forfeited', 'helped', 'voided')"""


class GameEvidence(NamedTuple):
    game_id: int
    evidence: list[float]
    won_among: int | None


class GameSeries(NamedTuple):
    """A series is all of one player's games of one kind and mode, in one place."""

    place_id: int
    player_id: int
    kind: str
    mode: str


class UnlikelyRun(NamedTuple):
    """An unlikely run is a stretch of a series in which too many wins were lucky."""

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


def unanalysed(db: Db, place_id: int, limit: int) -> list[int]:
    """Return the ids of games to analyse, newest first, except those with a job of their own."""
    query = f"""SELECT id FROM {UNANALYSED} AND place_id = ?1 AND id NOT IN (
        SELECT subject_id FROM jobs WHERE place_id = ?1 AND kind = ?2) ORDER BY id DESC LIMIT ?3"""
    return sql.column(db, query, place_id, JobKind.ANALYSE_GAMES, limit)


def any_unanalysed(db: Db, place_id: int) -> bool:
    return bool(sql.value(db, f"SELECT 1 FROM {UNANALYSED} AND place_id = ?", place_id))


def put(db: Db, game: GameEvidence) -> None:
    odds = orjson.dumps(game.evidence).decode()
    sql.update(db, "games", game.game_id, evidence=odds, won_among=game.won_among)


def odds_of(db: Db, game_id: int) -> list[float] | None:
    stored = sql.value(db, "SELECT evidence FROM games WHERE id = ?", game_id)
    return orjson.loads(stored) if stored else None


def recent(db: Db, series: GameSeries, limit: int) -> list[GameEvidence]:
    """Return the evidence of a series' latest games, oldest first.

    Dailies are found through an index of their own, so no amount of practice buries them.
    """
    theirs = "place_id = ?1 AND player_id = ?2 AND mode = ?4"
    latest = (
        f"{theirs} AND kind = ?3 AND number IS NOT NULL ORDER BY number DESC"
        if series.kind == GameKind.DAILY
        else f"{theirs} ORDER BY id DESC"
    )
    # It scans twice as many games as it needs, since some are voided or of the other kind.
    query = f"""SELECT id, evidence, won_among FROM games
        WHERE id IN (SELECT id FROM games WHERE {latest} LIMIT 2 * ?5)
        AND kind = ?3 AND evidence IS NOT NULL AND NOT voided ORDER BY id DESC LIMIT ?5"""
    rows = db.execute(query, (*series, limit)).fetchall()
    return [
        GameEvidence(id_, orjson.loads(weights), among) for id_, weights, among in reversed(rows)
    ]


def unlikely_runs(db: Db, place_id: int, player_id: int | None = None) -> list[UnlikelyRun]:
    """Return a place's unlikely runs, or one player's, with the strongest evidence first."""
    query = """SELECT * FROM suspects WHERE place_id = ?1 AND (?2 IS NULL OR player_id = ?2)
        ORDER BY evidence DESC"""
    return [UnlikelyRun._make(row) for row in db.execute(query, (place_id, player_id))]


def set_unlikely_run(db: Db, series: GameSeries, run: UnlikelyRun | None) -> None:
    db.execute(
        "DELETE FROM suspects WHERE (place_id, player_id, kind, mode) = (?, ?, ?, ?)", series
    )
    if run:
        sql.insert(db, "suspects", **run._asdict())
