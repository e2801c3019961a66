from typing import NamedTuple

from bot.core.storage import Db

LEAST_GAMES = 3  # in each of two weeks, to have improved
_CANDIDATES = 8
_NOT_EXCLUDED = "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"
_TALLIES = f"tallies WHERE kind = 'daily' AND place_id = ?1 AND mode = ?2 AND {_NOT_EXCLUDED}"


class Candidate(NamedTuple):
    player_id: int
    figure: float  # higher is better
    day: int = 0


def totals(db: Db, place_id: int, mode: str, day: int) -> tuple[int, float]:
    """Return how many played a daily, and their points."""
    query = f"SELECT count(*), total(points) FROM {_TALLIES} AND period = 'today' AND ordinal = ?3"
    players, points = db.execute(query, (place_id, mode, day)).fetchone()
    return players, points


def escapes(db: Db, place_id: int, mode: str, day: int) -> list[Candidate]:
    """Return who won a daily with their last guess, by how many words were still possible."""
    query = f"""SELECT player_id, coalesce((SELECT won_among FROM games WHERE place_id = ?1
            AND games.player_id = tallies.player_id AND mode = ?2 AND number = ?3), 1) AS among, ?3
        FROM {_TALLIES} AND period = 'today' AND ordinal = ?3 AND points = 1
        ORDER BY among DESC, player_id LIMIT {_CANDIDATES}"""
    return [Candidate(*row) for row in db.execute(query, (place_id, mode, day))]


def mean_points(db: Db, place_id: int, mode: str, week: int) -> dict[int, float]:
    query = f"""SELECT player_id, 1.0 * points / (played + forfeits) FROM {_TALLIES}
        AND period = 'week' AND ordinal = ?3 AND played >= {LEAST_GAMES}"""
    return dict(db.execute(query, (place_id, mode, week)))
