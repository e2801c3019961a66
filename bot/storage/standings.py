"""This module stores tallies, and reads the leaderboards from them.

A tally is one player's ranked results in one period, summed into one row.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.games import SHARED, GameRow

# The leaderboards' indexes repeat these two, so changing one takes a migration to stay fast.
MINIMUM_GAMES = 5
QUALIFYING_BONUS = (
    1_000_000  # more than any figure, so that players who have played enough rank first
)


class RankingQuery(NamedTuple):
    """A ranking query is SQL that gives one row a player, with the columns of a Standing."""

    query: str
    parameters: dict[str, int | str]


class Standing(NamedTuple):
    """A standing is one player's row on a leaderboard."""

    player_id: int
    name: str
    score: float  # higher is better
    figure: float  # what the leaderboard shows
    played: int
    wins: int
    qualifying_count: int  # games or opponents, where a leaderboard asks for a minimum


_Periods = Iterable[tuple[str, int]]
_ONE_TALLY = """place_id = :place_id AND kind = :kind AND mode = :mode AND period = :period
    AND ordinal = :ordinal AND player_id = :player_id"""


def _rows(game: GameRow, periods: _Periods, **more: int) -> list[dict[str, object]]:
    whose = {name: getattr(game, name) for name in ("place_id", "kind", "mode", "player_id")}
    return [whose | more | {"period": period, "ordinal": ordinal} for period, ordinal in periods]


def add(db: Db, game: GameRow, periods: _Periods, *, points: int, sign: int) -> None:
    """Count a result in its periods' tallies, or take it out again if `sign` is -1."""
    played, forfeits = (0, sign) if game.forfeited else (sign, 0)
    wins = sign if points else 0
    rows = _rows(game, periods, played=played, forfeits=forfeits, wins=wins, points=sign * points)
    db.executemany(
        """INSERT INTO tallies VALUES (:place_id, :kind, :mode, :period, :ordinal, :player_id,
        :played, :wins, :points, 0, :forfeits) ON CONFLICT DO UPDATE SET
        forfeits = forfeits + :forfeits, played = played + :played,
        wins = wins + :wins, points = points + :points""",
        rows,
    )
    if sign < 0:
        db.executemany(f"DELETE FROM tallies WHERE {_ONE_TALLY} AND played + forfeits <= 0", rows)


def raise_longest(db: Db, game: GameRow, periods: _Periods, streak: int) -> None:
    """Store a streak as the longest of each period, where it is longer than the stored one."""
    statement = f"UPDATE tallies SET streak = :streak WHERE {_ONE_TALLY} AND streak < :streak"
    db.executemany(statement, _rows(game, periods, streak=streak))


def find_longest(db: Db, game: GameRow, period: str, ordinal: int, days: range) -> None:
    """Work out again the longest streak that this game's player held in a period."""
    statement = f"""UPDATE tallies SET streak = (SELECT coalesce(max(streak), 0) FROM games
        WHERE place_id = :place_id AND player_id = :player_id AND mode = :mode
        AND number >= :first AND number < :stop AND (:period != 'season' OR season = :ordinal))
        WHERE {_ONE_TALLY}"""
    db.executemany(statement, _rows(game, [(period, ordinal)], first=days.start, stop=days.stop))


# Forfeits count against a player who is on a leaderboard, but put nobody there.
_TALLIES = """FROM tallies WHERE place_id = :place AND mode = :mode AND period = :period
    AND tallies.played > 0"""


def nonstop_points(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, points AS score, points AS figure, played, wins,
        0 AS qualifying_count {_TALLIES} AND kind = 'nonstop' AND ordinal = :ordinal"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def daily_points(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, points AS score, points AS figure,
        played + forfeits AS played, wins, 0 AS qualifying_count
        {_TALLIES} AND kind = 'daily' AND ordinal = :ordinal"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def streaks(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, streak AS score, streak AS figure, played, wins,
        0 AS qualifying_count {_TALLIES} AND kind = 'daily' AND ordinal = :ordinal AND streak > 0"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def practice(mode: str, period: str, ordinal: int, loss_cost: int) -> RankingQuery:
    query = f"""SELECT player_id,
        min(played, {MINIMUM_GAMES}) * {QUALIFYING_BONUS} + 1.0 * points / (played + forfeits)
            AS score,
        :cost - 1.0 * points / (played + forfeits) AS figure,
        played + forfeits AS played, wins, played AS qualifying_count
        {_TALLIES} AND kind = 'practice' AND ordinal = :ordinal"""
    return RankingQuery(
        query, {"mode": mode, "period": period, "ordinal": ordinal, "cost": loss_cost}
    )


def with_score(source: RankingQuery, score: int) -> RankingQuery:
    """Narrow a leaderboard down to the players who have just that score."""
    query = f"SELECT * FROM ({source.query}) WHERE score = :only"
    return RankingQuery(query, source.parameters | {"only": score})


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


def summary(db: Db, place_id: int, source: RankingQuery) -> tuple[int, int, int]:
    """Return a leaderboard's number of players, their wins and the sum of their figures."""
    query = f"SELECT count(*), total(wins), total(figure) FROM {_visible(source)}"
    count, wins, figures = db.execute(query, source.parameters | {"place": place_id}).fetchone()
    return count, int(wins), int(figures)


def guesses_beyond(db: Db, place_id: int, mode: str, day: int, most: int) -> int:
    """Sum the guesses past the `most`th in a day's wins, which the points don't tell of."""
    source = daily_points(mode, "today", day)
    query = f"""SELECT total(turns - :most) FROM {_visible(source)} AS board CROSS JOIN games
        ON games.place_id = :place AND games.player_id = board.player_id AND games.mode = :mode
        AND number = :ordinal WHERE score = 1"""
    values = source.parameters | {"place": place_id, "most": most}
    return int(db.execute(query, values).fetchone()[0])


class OutcomeCount(NamedTuple):
    """This class counts a player's finished games that ended in the same way."""

    rank_status: str
    outcome: str
    turns: int
    cheated: int
    hinted: int
    games: int
    best_streak: int


def totals(
    db: Db, place_id: int, player_id: int, *, mode: str, after: int, limit: int
) -> tuple[list[OutcomeCount], int | None]:
    """Count the next `limit` games after an id. Also return the id to go on from, if any."""
    some = """SELECT * FROM games INDEXED BY games_by_player
        WHERE place_id = ?1 AND player_id = ?2 AND mode = ?3 AND id > ?4 ORDER BY id"""
    parameters = (place_id, player_id, mode, after, limit)
    query = f"""SELECT rank_status, outcome, turns, cheated, hints > 0,
        count(*), max(streak)
        FROM ({some} LIMIT ?5) AS games WHERE outcome IS NOT NULL AND NOT ({SHARED} OR voided)
        AND outcome != 'interrupted' AND kind != 'race round' GROUP BY 1, 2, 3, 4, 5"""
    last = sql.value(db, f"SELECT id FROM ({some} LIMIT 1 OFFSET ?5 - 1)", *parameters)
    return [OutcomeCount._make(row) for row in db.execute(query, parameters)], last


def any_in(db: Db, place_id: int) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM tallies WHERE place_id = ?", place_id))


def modes_played(db: Db, place_id: int, player_id: int) -> list[str]:
    return sql.modes(db, "games", place_id=place_id, player_id=player_id)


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
    [tally] = _rows(game, [(period, ordinal)])
    found = db.execute(f"SELECT wins FROM tallies WHERE {_ONE_TALLY}", tally).fetchone()
    return int(found[0]) if found else 0
