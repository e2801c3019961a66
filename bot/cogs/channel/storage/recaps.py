from typing import NamedTuple

from bot.cogs.play.storage import SHOWN
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow

_OF_DAY = f"""games.place_id = :place AND number = :day AND kind = 'daily' AND {SHOWN}"""
_GAMES = "games INDEXED BY games_by_day"
# All games that weren't won have the same score, however many guesses they took.
_HINTED = "outcome IS 'won' AND hints > 0"
_SCORE = f"outcome IS NOT NULL, cheated, iif(outcome = 'won', turns, NULL), {_HINTED}"
_BEST_FIRST = f"""outcome IS NULL, cheated, outcome IS NOT 'won', {_HINTED},
    iif(outcome = 'won', turns, 0)"""


class DailyScore(NamedTuple):
    finished: int
    cheated: int
    won_in: int | None
    hinted: int


class DailyResult(NamedTuple):
    name: str
    mode: str
    score: DailyScore


def scores(db: Db, place_id: int, mode: str, day: int) -> dict[DailyScore, int]:
    """Return how many players have each score, best first."""
    query = f"""SELECT {_SCORE}, count(*) FROM {_GAMES} WHERE {_OF_DAY} AND mode = :mode
        GROUP BY 1, 2, 3, 4 ORDER BY {_BEST_FIRST}"""
    rows = db.execute(query, {"place": place_id, "day": day, "mode": mode})
    return {DailyScore._make(score): players for *score, players in rows}


def results(
    db: Db, place_id: int, day: int, limit: int, offset: int = 0, *, mode: str | None = None
) -> list[DailyResult]:
    """Return a day's results, by game and then best first."""
    name = "SELECT name FROM members WHERE place_id = :place AND player_id = page.player_id"
    query = f"""SELECT ({name}), mode, {_SCORE} FROM (
        SELECT player_id, mode, outcome, cheated, turns, hints FROM {_GAMES}
        WHERE {_OF_DAY} AND mode = coalesce(:mode, mode)
        ORDER BY mode, {_BEST_FIRST}, id LIMIT :limit OFFSET :offset) AS page"""
    values = {"place": place_id, "day": day, "mode": mode, "limit": limit, "offset": offset}
    return [
        DailyResult(n or "", m, DailyScore._make(score))
        for n, m, *score in db.execute(query, values)
    ]


def boards(db: Db, place_id: int, mode: str, day: int, limit: int, offset: int) -> list[int]:
    """Return the ids of the finished games that their players let others see, best first."""
    query = f"""SELECT id FROM {_GAMES} WHERE {_OF_DAY} AND mode = :mode AND outcome IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM preferences WHERE player_id = games.player_id AND hidden)
        ORDER BY {_BEST_FIRST}, id LIMIT :limit OFFSET :offset"""
    values = {"place": place_id, "day": day, "mode": mode, "limit": limit, "offset": offset}
    return [game_id for (game_id,) in db.execute(query, values)]


def dailies_of(db: Db, place_id: int, player_id: int, days: range) -> list[GameRow]:
    where = "place_id = ? AND player_id = ? AND number >= ? AND number < ? AND kind = 'daily'"
    return games.select(db, where, place_id, player_id, days.start, days.stop)
