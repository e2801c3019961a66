from itertools import chain
from typing import NamedTuple

import orjson

from bot.cogs.moderation import codes
from bot.cogs.play.codes import GameKind
from bot.core.storage import Db, games, sql
from bot.core.storage.games import GameRow

# These finished games have no evidence yet. This must match the WHERE of `games_unanalysed`.
UNANALYSED = """games INDEXED BY games_unanalysed WHERE evidence IS NULL AND outcome IS NOT NULL
    AND rank_status IN ('ranked', 'forfeited', 'helped', 'voided')"""


def lucky_wins(
    db: Db,
    place_id: int,
    player_id: int,
    spans: list[tuple[str, str, int, int]],
    limit: int,
    offset: int,
) -> list[GameRow]:
    """Return a player's wins, luckiest first, within spans of (kind, mode, first id, last id)."""
    within = " OR ".join(["(kind = ? AND mode = ? AND id BETWEEN ? AND ?)"] * len(spans))
    first = min(first for *_, first, _ in spans)
    where = f"""id IN (SELECT id FROM games INDEXED BY games_in_order WHERE place_id = ?
        AND player_id = ? AND id >= ? AND ({within}) AND won_among
        ORDER BY won_among DESC, id LIMIT ? OFFSET ?) ORDER BY won_among DESC, id"""
    return games.select(db, where, place_id, player_id, first, *chain(*spans), limit, offset)


def of_list(db: Db, list_id: int, limit: int, *, before: int) -> list[GameRow]:
    return games.select(
        db, "list_id = ? AND id < ? ORDER BY id DESC LIMIT ?", list_id, before, limit
    )


def nth_older_id(db: Db, place_id: int, count: int, *, before: int) -> int | None:
    """Return the id of the place's game that is `count` games older than `before`."""
    query = "SELECT id FROM games WHERE place_id = ? AND id < ? ORDER BY id DESC LIMIT 1 OFFSET ?"
    return sql.number(db, query, place_id, before, count - 1)


class GameEvidence(NamedTuple):
    game_id: int
    evidence: list[float]
    won_among: int | None


class GameSeries(NamedTuple):
    """All of one player's games of one kind and mode, in one place."""

    place_id: int
    player_id: int
    kind: str
    mode: str


class UnlikelyRun(NamedTuple):
    """A stretch of a series in which too many wins were lucky."""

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
    return sql.column(db, query, place_id, codes.ANALYSE_GAMES, limit)


def any_unanalysed(db: Db, place_id: int) -> bool:
    return sql.exists(db, f"SELECT 1 FROM {UNANALYSED} AND place_id = ?", place_id)


def put_evidence(db: Db, game: GameEvidence) -> None:
    odds = orjson.dumps(game.evidence).decode()
    sql.update(db, "games", game.game_id, evidence=odds, won_among=game.won_among)


def odds_of(db: Db, game_id: int) -> list[float] | None:
    stored = sql.value(db, "SELECT evidence FROM games WHERE id = ?", game_id)
    return orjson.loads(stored) if stored else None


def recent_evidence(db: Db, series: GameSeries, limit: int) -> list[GameEvidence]:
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


class HelpUsed(NamedTuple):
    player_id: int
    name: str | None
    excluded: int
    cheats: int
    hinted: int


def record_help(db: Db, place_id: int, player_id: int, *, cheated: int, hinted: int) -> None:
    statement = """UPDATE members SET cheats = cheats + ?, hinted = hinted + ?
        WHERE place_id = ? AND player_id = ?"""
    db.execute(statement, (cheated, hinted, place_id, player_id))


def helped(db: Db, place_id: int, limit: int, offset: int) -> list[HelpUsed]:
    """Return the excluded players, and then those who have used the cheat code or hints."""
    query = """SELECT player_id, name, 1, coalesce(cheats, 0), coalesce(hinted, 0) FROM exclusions
            LEFT JOIN members USING (place_id, player_id) WHERE place_id = ?1 AND player_id > 0
        UNION ALL SELECT player_id, name, 0, cheats, hinted FROM members INDEXED BY members_helped
            WHERE place_id = ?1 AND (cheats OR hinted)
            AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)
        ORDER BY 3 DESC, 4 DESC, 5 DESC, 1 LIMIT ?2 OFFSET ?3"""
    return [HelpUsed._make(row) for row in db.execute(query, (place_id, limit, offset))]


def won_among(db: Db, game_id: int) -> int | None:
    """Return how many words were still possible when a game was won, once that is known."""
    return sql.number(db, "SELECT won_among FROM games WHERE id = ?", game_id)


def lists_to_analyse(db: Db, place_id: int) -> list[str]:
    return sql.column(db, f"SELECT DISTINCT word_list FROM {UNANALYSED} AND place_id = ?", place_id)
