"""This module reads how a day's dailies went, summed in SQL to stay cheap in a large server."""

from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.forgiven_days import EVERYONE
from bot.storage.places import Place

_SHOWN = """NOT voided AND rank_status NOT IN ('interrupted', 'known word')
    AND games.player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = :place)"""
_OF_DAY = f"""games.place_id = :place AND number = :day AND kind = 'daily' AND {_SHOWN}"""
_GAMES = "games INDEXED BY games_by_day"
# All games that weren't won have the same score, however many guesses they took.
_SCORE = "outcome IS NOT NULL, cheated, iif(outcome = 'won', turns, NULL)"
_BEST_FIRST = "outcome IS NULL, cheated, outcome IS NOT 'won', iif(outcome = 'won', turns, 0)"


class DailyScore(NamedTuple):
    finished: int
    cheated: int
    won_in: int | None


class DailyResult(NamedTuple):
    name: str
    mode: str
    score: DailyScore


def scores(db: Db, place_id: int, mode: str, day: int) -> dict[DailyScore, int]:
    """Return how many players have each score, best first."""
    query = f"""SELECT {_SCORE}, count(*) FROM {_GAMES} WHERE {_OF_DAY} AND mode = :mode
        GROUP BY 1, 2, 3 ORDER BY {_BEST_FIRST}"""
    rows = db.execute(query, {"place": place_id, "day": day, "mode": mode})
    return {DailyScore._make(score): players for *score, players in rows}


def results(
    db: Db, place_id: int, day: int, limit: int, offset: int = 0, *, mode: str | None = None
) -> list[DailyResult]:
    """Return a day's results, by game and then best first."""
    name = "SELECT name FROM members WHERE place_id = :place AND player_id = page.player_id"
    query = f"""SELECT ({name}), mode, {_SCORE} FROM (
        SELECT player_id, mode, outcome, cheated, turns FROM {_GAMES}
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


def anyone_played(db: Db, place_id: int, day: int) -> bool:
    query = "SELECT 1 FROM games WHERE place_id = ? AND number = ? AND kind = 'daily'"
    return bool(sql.value(db, query, place_id, day))


def server_streak(db: Db, place: Place, day: int) -> int:
    """Count the days in a row, up to this one, on which somebody won a ranked daily.

    Rest days and forgiven days may have no winner. A streak that an import carried over is added,
    if nothing has broken it since.
    """
    won = f"""EXISTS (SELECT 1 FROM {_GAMES} WHERE place_id = :place AND number = day_ - 1
        AND outcome = 'won' AND rank_status = 'ranked' AND {_SHOWN})"""
    optional = f"""day_ IN (SELECT day FROM rest_days WHERE place_id = :place UNION
        SELECT day FROM forgiven_days WHERE place_id = :place AND player_id = {EVERYONE})"""
    query = f"""WITH RECURSIVE back (day_, won) AS (
            SELECT :day + 1, 0 UNION ALL
            SELECT day_ - 1, {won} FROM back WHERE day_ > :day OR won OR {optional})
        SELECT sum(won), sum(won AND day_ > :carried), min(day_) FROM back"""
    values = {"place": place.id, "day": day, "carried": place.carried_day}
    wins, wins_since_carried, broken_on = db.execute(query, values).fetchone()
    if broken_on <= place.carried_day <= day:
        return int(max(wins, place.carried_streak + wins_since_carried))
    return int(wins)
