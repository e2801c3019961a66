"""Tallies and streaks, and the rankings read from them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.games import RANKED, SHARED, GameRow

# The boards' indexes repeat these two, so changing one takes a migration to stay fast.
MINIMUM_GAMES = 5
TIER = 1_000_000  # more than any figure, so that breadth ranks first


class Source(NamedTuple):
    """A query that gives each player's `player_id, score, figure, played, wins, breadth`."""

    query: str
    parameters: dict[str, int | str]


class Standing(NamedTuple):
    player_id: int
    name: str
    score: float  # higher is better
    figure: float  # what the board shows
    played: int
    wins: int
    breadth: int  # games or rivals, where a board asks for a minimum


def add(db: Db, game: GameRow, periods: Iterable[tuple[str, int]], points: int) -> None:
    figures = (points > 0, points, game.streak)
    db.executemany(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE SET
        played = played + 1, wins = wins + excluded.wins,
        points = points + excluded.points, streak = max(streak, excluded.streak)""",
        [
            (game.place_id, game.kind, game.mode, *period, game.player_id, *figures)
            for period in periods
        ],
    )


def set_streak(db: Db, game: GameRow) -> None:
    row = (game.place_id, game.player_id, game.mode, game.day, game.streak)
    db.execute("INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)", row)


def clear_series(db: Db, game: GameRow) -> None:
    statement = """DELETE FROM tallies INDEXED BY tallies_by_player
        WHERE player_id = ? AND place_id = ? AND kind = ? AND mode = ?"""
    db.execute(statement, (game.player_id, game.place_id, game.kind, game.mode))


def clear(db: Db, place_id: int, player_id: int) -> None:
    for table in ("tallies INDEXED BY tallies_by_player", "streaks"):
        db.execute(
            f"DELETE FROM {table} WHERE player_id = ? AND place_id = ?", (player_id, place_id)
        )


_TALLIES = "FROM tallies WHERE place_id = :place AND mode = :mode AND period = :period"


def daily_points(mode: str, period: str, ordinal: int) -> Source:
    query = f"""SELECT player_id, points AS score, points AS figure, played, wins, 0 AS breadth
        {_TALLIES} AND kind = 'daily' AND ordinal = :ordinal"""
    return Source(query, {"mode": mode, "period": period, "ordinal": ordinal})


def streaks(mode: str, period: str, ordinal: int) -> Source:
    query = f"""SELECT player_id, streak AS score, streak AS figure, played, wins, 0 AS breadth
        {_TALLIES} AND kind = 'daily' AND ordinal = :ordinal AND streak > 0"""
    return Source(query, {"mode": mode, "period": period, "ordinal": ordinal})


def current_streaks(mode: str, yesterday: int, day_before: int) -> Source:
    """Streaks that reach yesterday, or still can because yesterday's daily is unfinished."""
    query = """SELECT player_id, streak AS score, streak AS figure, 0 AS played, 0 AS wins,
        0 AS breadth FROM streaks WHERE place_id = :place AND mode = :mode AND streak > 0
        AND (day >= :yesterday OR day >= :day_before AND player_id IN (
            SELECT player_id FROM games INDEXED BY games_open WHERE place_id = :place
            AND outcome IS NULL AND kind = 'daily' AND mode = :mode AND number = :yesterday))"""
    return Source(query, {"mode": mode, "yesterday": yesterday, "day_before": day_before})


def practice(mode: str, period: str, ordinal: int, loss_cost: int) -> Source:
    query = f"""SELECT player_id,
        min(played, {MINIMUM_GAMES}) * {TIER} + 1.0 * points / played AS score,
        :cost - 1.0 * points / played AS figure, played, wins, played AS breadth
        {_TALLIES} AND kind = 'practice' AND ordinal = :ordinal"""
    return Source(query, {"mode": mode, "period": period, "ordinal": ordinal, "cost": loss_cost})


def _visible(source: Source) -> str:
    return f"""(SELECT * FROM ({source.query})
        WHERE player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = :place))"""


def _standings(db: Db, place_id: int, source: Source, choice: str, **more: int) -> list[Standing]:
    query = f"""SELECT page.player_id, name, score, figure, played, wins, breadth
        FROM (SELECT * FROM {_visible(source)} {choice}) AS page
        JOIN members ON place_id = :place AND members.player_id = page.player_id
        ORDER BY score DESC, page.player_id"""
    rows = db.execute(query, source.parameters | {"place": place_id} | more)
    return [Standing._make(row) for row in rows]


def page(db: Db, place_id: int, source: Source, limit: int, offset: int) -> list[Standing]:
    choice = "ORDER BY score DESC, player_id LIMIT :limit OFFSET :offset"
    return _standings(db, place_id, source, choice, limit=limit, offset=offset)


def of_player(db: Db, place_id: int, source: Source, player_id: int) -> Standing | None:
    found = _standings(db, place_id, source, "WHERE player_id = :player", player=player_id)
    return next(iter(found), None)


def figure(db: Db, place_id: int, source: Source, player_id: int) -> int:
    """A player's own figure, even if they are excluded from the board."""
    query = f"SELECT coalesce(max(figure), 0) FROM ({source.query}) WHERE player_id = :player"
    parameters = {**source.parameters, "place": place_id, "player": player_id}
    return int(db.execute(query, parameters).fetchone()[0])


def count_above(db: Db, place_id: int, source: Source, score: float) -> int:
    query = f"SELECT count(*) FROM {_visible(source)} WHERE score > :score"
    parameters = {**source.parameters, "place": place_id, "score": score}
    return int(db.execute(query, parameters).fetchone()[0])


class Totals(NamedTuple):
    """A player's finished games that ended alike."""

    ranked: int
    outcome: str
    turns: int
    cheated: int
    hinted: int
    games: int
    best_streak: int


def totals(db: Db, place_id: int, player_id: int, mode: str) -> list[Totals]:
    query = f"""SELECT {RANKED}, outcome, turns, cheated, hints > 0, count(*), max(streak)
        FROM games WHERE place_id = ? AND player_id = ? AND mode = ? AND outcome IS NOT NULL
        AND NOT ({SHARED} OR voided) GROUP BY 1, 2, 3, 4, 5"""
    return [Totals._make(row) for row in db.execute(query, (place_id, player_id, mode))]


def modes_played(db: Db, place_id: int, player_id: int, modes: Iterable[str]) -> list[str]:
    query = "SELECT 1 FROM games WHERE place_id = ? AND player_id = ? AND mode = ?"
    return [mode for mode in modes if sql.value(db, query, place_id, player_id, mode)]
