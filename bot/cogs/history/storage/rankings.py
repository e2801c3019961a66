"""The leaderboards of self-reported results, and the points for each day's placings.

Placings are kept in `tallies`, under a kind of their own.
"""

from collections.abc import Iterable

import orjson

from bot.cogs.history import codes
from bot.cogs.history.readers.games import LOSS, Game
from bot.cogs.standings.storage import MINIMUM_GAMES, QUALIFYING_BONUS, TALLIES, RankingQuery
from bot.core.storage import Db, sql

_KIND = "placing"
_SHOWN = (
    "NOT voided AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = :place)"
)
_OF_DAY = f"""reported_results INDEXED BY reported_by_number
    WHERE place_id = :place AND number = :number AND {_SHOWN}"""


def wordle_points(game: Game, period: str, first: int) -> RankingQuery:
    points = f"{LOSS} * played - total"
    return _ranking(game, f"{points} AS score, {points} AS figure, played, wins, 0", period, first)


def averages(game: Game, period: str, first: int) -> RankingQuery:
    mean = "1.0 * total / played"
    score = f"min(played, {MINIMUM_GAMES}) * {QUALIFYING_BONUS} + {game.direction} * {mean}"
    return _ranking(
        game, f"{score} AS score, {mean} AS figure, played, wins, played", period, first
    )


def streaks(game: Game, alive_from: int | None) -> RankingQuery:
    """Rank the streaks that reach a puzzle, or each player's longest if none is given."""
    figure = "best" if alive_from is None else "streak"
    query = f"""SELECT player_id, {figure} AS score, {figure} AS figure, played, wins,
        0 AS qualifying_count FROM reported_totals
        WHERE place_id = :place AND game = :game AND {figure} > 0 AND latest >= :alive"""
    return RankingQuery(query, {"game": game.key, "alive": alive_from or 0})


def placings(key: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, points AS score, points AS figure, played, wins,
        0 AS qualifying_count {TALLIES} AND kind = '{_KIND}' AND ordinal = :ordinal"""
    return RankingQuery(query, {"mode": key, "period": period, "ordinal": ordinal})


def _ranking(game: Game, columns: str, period: str, first: int) -> RankingQuery:
    """Rank the period whose first puzzle is `first`. The query reads one row a player."""
    ours = "place_id = :place AND game = :game"
    match period:
        case "all":
            rows = f"reported_totals WHERE {ours}"
        case "today":
            rows = f"""(SELECT player_id, 1 AS played, score != :loss AS wins, score AS total
                FROM reported_results INDEXED BY reported_by_number
                WHERE {ours} AND number = :first AND NOT voided)"""
        case _:
            rows = f"reported_tallies WHERE {ours} AND period = :period AND first = :first"
    loss = -1 if game.loss is None else game.loss
    parameters: dict[str, int | str] = {
        "game": game.key,
        "period": period,
        "first": first,
        "loss": loss,
    }
    return RankingQuery(f"SELECT player_id, {columns} AS qualifying_count FROM {rows}", parameters)


def players_by_game(db: Db, place_id: int, number: int) -> dict[str, int]:
    """Return how many have a result in each game on a day, the most played first."""
    query = f"SELECT game, count(*) FROM {_OF_DAY} GROUP BY game ORDER BY 2 DESC, game"
    return dict(db.execute(query, {"place": place_id, "number": number}))


def best_of_day(db: Db, place_id: int, number: int, game: Game, limit: int = -1) -> dict[int, int]:
    """Return the players' scores by their ids, best first."""
    order = "score DESC" if game.direction > 0 else "score"
    query = f"SELECT player_id, score FROM {_OF_DAY} AND game = :game ORDER BY {order} LIMIT :limit"
    values = {"place": place_id, "number": number, "game": game.key, "limit": limit}
    return dict(db.execute(query, values))


def stored_placings(db: Db, place_id: int, game: str, day: int) -> dict[int, int]:
    query = f"""SELECT player_id, points FROM tallies
        WHERE (place_id, kind, mode, period, ordinal) = (?, '{_KIND}', ?, 'today', ?)"""
    return dict(db.execute(query, (place_id, game, day)))


def add_placing(
    db: Db,
    place_id: int,
    player_id: int,
    tallies: Iterable[tuple[str, str, int]],
    points: int,
    sign: int,
) -> None:
    """Count a day's points in tallies, each a mode, a period and an ordinal, or take them out."""
    keys = [(place_id, _KIND, *tally, player_id) for tally in tallies]
    statement = """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?7, ?8, ?9, 0, 0) ON CONFLICT
        DO UPDATE SET played = played + ?7, wins = wins + ?8, points = points + ?9"""
    db.executemany(statement, [(*key, sign, sign * bool(points), sign * points) for key in keys])
    if sign < 0:
        one = "(place_id, kind, mode, period, ordinal, player_id) = (?, ?, ?, ?, ?, ?)"
        db.executemany(f"DELETE FROM tallies WHERE {one} AND played <= 0", keys)


def schedule_days(db: Db, place_id: int, numbers: Iterable[int]) -> None:
    """Have some days' placings worked out again."""
    statement = """INSERT OR IGNORE INTO jobs (kind, place_id, subject_id, due_at, progress)
        SELECT ?, ?, value, 0, 0 FROM json_each(?)"""
    db.execute(statement, (codes.PLACE_DAY, place_id, orjson.dumps(list(set(numbers))).decode()))
    db.note_work(codes.PLACE_DAY)


def days_played(db: Db, place_id: int, player_id: int) -> list[int]:
    query = """SELECT DISTINCT number FROM reported_results INDEXED BY reported_by_player
        WHERE place_id = ? AND player_id = ?"""
    return sql.column(db, query, place_id, player_id)
