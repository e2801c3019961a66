"""Storing tallies, and reading the leaderboards from them.

A tally is one player's ranked results in one period, summed into one row.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson

from bot.core.storage import Db, sql
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member

# The leaderboards' indexes repeat these two, so changing one takes a migration to stay fast.
MINIMUM_GAMES = 5
QUALIFYING_BONUS = 1_000_000  # more than any figure, so those who have played enough rank first


Periods = Iterable[tuple[str, int]]
ONE_TALLY = """place_id = :place_id AND kind = :kind AND mode = :mode AND period = :period
    AND ordinal = :ordinal AND player_id = :player_id"""


# Forfeits count against a player who is on a leaderboard, but put nobody there.
TALLIES = """FROM tallies WHERE place_id = :place AND mode = :mode AND period = :period
    AND tallies.played > 0"""
_BATCH_SIZE = 300


def erase_some_tallies(db: Db, place_id: int, player_id: int) -> bool:
    """Delete some of a player's tallies. Return False if none were left."""
    key = "place_id, kind, mode, period, ordinal, player_id"
    statement = f"""DELETE FROM tallies WHERE ({key}) IN (SELECT {key} FROM tallies
        INDEXED BY tallies_by_player WHERE player_id = ? AND place_id = ? LIMIT {_BATCH_SIZE})"""
    return bool(db.execute(statement, (player_id, place_id)).rowcount)


class RankingQuery(NamedTuple):
    """SQL that gives one row a player, with the columns of a Standing."""

    query: str
    parameters: dict[str, int | str]


class Standing(NamedTuple):
    player_id: int
    name: str
    score: float  # higher is better
    figure: float  # what the leaderboard shows
    played: int
    wins: int
    qualifying_count: int  # games or opponents, where a leaderboard asks for a minimum


def tally_keys(game: GameRow, periods: Periods, **more: int) -> list[dict[str, object]]:
    whose = {name: getattr(game, name) for name in ("place_id", "kind", "mode", "player_id")}
    return [whose | more | {"period": period, "ordinal": ordinal} for period, ordinal in periods]


def add(db: Db, game: GameRow, periods: Periods, *, points: int, sign: int) -> None:
    """Count a result in its periods' tallies, or take it out again if `sign` is -1."""
    played, forfeits = (0, sign) if game.forfeited else (sign, 0)
    wins = sign if points else 0
    rows = tally_keys(
        game, periods, played=played, forfeits=forfeits, wins=wins, points=sign * points
    )
    db.executemany(
        """INSERT INTO tallies VALUES (:place_id, :kind, :mode, :period, :ordinal, :player_id,
        :played, :wins, :points, 0, :forfeits) ON CONFLICT DO UPDATE SET
        forfeits = forfeits + :forfeits, played = played + :played,
        wins = wins + :wins, points = points + :points""",
        rows,
    )
    if sign < 0:
        db.executemany(f"DELETE FROM tallies WHERE {ONE_TALLY} AND played + forfeits <= 0", rows)


def daily_points(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, points AS score, points AS figure,
        played + forfeits AS played, wins, 0 AS qualifying_count
        {TALLIES} AND kind = 'daily' AND ordinal = :ordinal"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def practice(mode: str, period: str, ordinal: int, loss_cost: int) -> RankingQuery:
    query = f"""SELECT player_id,
        min(played, {MINIMUM_GAMES}) * {QUALIFYING_BONUS} + 1.0 * points / (played + forfeits)
            AS score,
        :cost - 1.0 * points / (played + forfeits) AS figure,
        played + forfeits AS played, wins, played AS qualifying_count
        {TALLIES} AND kind = 'practice' AND ordinal = :ordinal"""
    return RankingQuery(
        query, {"mode": mode, "period": period, "ordinal": ordinal, "cost": loss_cost}
    )


def with_score(source: RankingQuery, score: int) -> RankingQuery:
    """Narrow a leaderboard down to the players who have just that score."""
    query = f"SELECT * FROM ({source.query}) WHERE score = :only"
    return RankingQuery(query, source.parameters | {"only": score})


def ranks(
    db: Db, place_id: int, source: RankingQuery, rows: Sequence[Standing], skipped: int
) -> dict[float, int]:
    """Return the rank of each score on a page, which comes after `skipped` rows."""
    # A tie may have begun on an earlier page, so the top row's rank has to be counted.
    found = {top.score: count_above(db, place_id, source, top.score) + 1 for top in rows[:1]}
    for position, standing in enumerate(rows, start=skipped + 1):
        found.setdefault(standing.score, position)
    return found


def _visible(source: RankingQuery) -> str:
    return f"""(SELECT * FROM ({source.query})
        WHERE player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = :place))"""


def _standings(
    db: Db, place_id: int, source: RankingQuery, choice: str, **more: int
) -> list[Standing]:
    query = f"""SELECT page.player_id, name, score, figure, played, wins, qualifying_count
        FROM (SELECT * FROM {_visible(source)} {choice}) AS page
        JOIN members ON place_id = :place AND members.player_id = page.player_id
        ORDER BY score DESC, page.player_id"""
    rows = db.execute(query, source.parameters | {"place": place_id} | more)
    return [Standing._make(row) for row in rows]


def page(db: Db, place_id: int, source: RankingQuery, limit: int, offset: int) -> list[Standing]:
    choice = "ORDER BY score DESC, player_id LIMIT :limit OFFSET :offset"
    return _standings(db, place_id, source, choice, limit=limit, offset=offset)


def of_player(db: Db, place_id: int, source: RankingQuery, player_id: int) -> Standing | None:
    found = _standings(db, place_id, source, "WHERE player_id = :player", player=player_id)
    return next(iter(found), None)


def figure(db: Db, place_id: int, source: RankingQuery, player_id: int) -> int:
    """Return the figure that a leaderboard has for a player, even if they are excluded."""
    query = f"SELECT coalesce(max(figure), 0) FROM ({source.query}) WHERE player_id = :player"
    parameters = {**source.parameters, "place": place_id, "player": player_id}
    return int(db.execute(query, parameters).fetchone()[0])


def count_above(db: Db, place_id: int, source: RankingQuery, score: float) -> int:
    query = f"SELECT count(*) FROM {_visible(source)} WHERE score > :score"
    parameters = {**source.parameters, "place": place_id, "score": score}
    return int(db.execute(query, parameters).fetchone()[0])


def count_at_least(db: Db, place_id: int, source: RankingQuery, score: float) -> int:
    query = f"SELECT count(*) FROM {_visible(source)} WHERE score >= :score"
    parameters = {**source.parameters, "place": place_id, "score": score}
    return int(db.execute(query, parameters).fetchone()[0])


class OutcomeCount(NamedTuple):
    """How many of a player's finished games ended in the same way."""

    rank_status: str
    outcome: str
    turns: int
    cheated: int
    hinted: int
    games: int


def totals(
    db: Db, member: Member, mode: str, other_than: list[str], *, after: int, limit: int
) -> tuple[list[OutcomeCount], int | None]:
    """Count the next `limit` games after an id. Also return the id to go on from, if any."""
    some = """SELECT * FROM games INDEXED BY games_by_player
        WHERE place_id = ?1 AND player_id = ?2 AND mode = ?3 AND id > ?4 ORDER BY id"""
    parameters = (*member, mode, after, limit)
    query = f"""SELECT rank_status, outcome, turns, cheated, hints > 0, count(*)
        FROM ({some} LIMIT ?5) WHERE outcome NOT IN ('interrupted', 'unplayed')
        AND NOT (shared OR voided) AND kind NOT IN (SELECT value FROM json_each(?6))
        GROUP BY 1, 2, 3, 4, 5"""
    last = sql.value(db, f"SELECT id FROM ({some} LIMIT 1 OFFSET ?5 - 1)", *parameters)
    rows = db.execute(query, (*parameters, orjson.dumps(other_than).decode()))
    return list(map(OutcomeCount._make, rows)), last


def any_in(db: Db, place_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM tallies WHERE place_id = ?", place_id)


def modes_ranked(db: Db, place_id: int, kind: str) -> list[str]:
    return sql.modes(db, "tallies", place_id=place_id, kind=kind)


def all_time(db: Db, place_id: int, player_id: int, kind: str, mode: str) -> dict[str, int]:
    """Return a player's all-time tally, which is empty if they have no such ranked game."""
    query = """SELECT played + forfeits, wins, points, streak FROM tallies
        WHERE place_id = ? AND player_id = ?
        AND kind = ? AND mode = ? AND period = 'all' AND ordinal = 0"""
    row = db.execute(query, (place_id, player_id, kind, mode)).fetchone() or ()
    return dict(zip(("played", "wins", "points", "best_streak"), row, strict=False))


def wins_in(db: Db, game: GameRow, period: str, ordinal: int) -> int:
    """Return how many ranked games of this kind and mode the game's player won in a period."""
    [tally] = tally_keys(game, [(period, ordinal)])
    found = db.execute(f"SELECT wins FROM tallies WHERE {ONE_TALLY}", tally).fetchone()
    return int(found[0]) if found else 0
