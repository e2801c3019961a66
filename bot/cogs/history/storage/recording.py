from collections.abc import Iterable
from typing import NamedTuple

from bot.cogs.history.readers.rules import AppRecap
from bot.core.storage import Db, sql


class Recording(NamedTuple):
    results_channel_id: int | None = None
    results_since: int = 0  # when that channel was named
    group_streak_start: int | None = None  # the puzzle before the official app's streak began


def get(db: Db, place_id: int) -> Recording:
    return sql.first(db, Recording, "places WHERE id = ?", place_id) or Recording()


def set_channel(db: Db, place_id: int, channel_id: int | None, now: int) -> None:
    sql.upsert(db, "places", place_id, results_channel_id=channel_id, results_since=now)


def set_group_streak_start(db: Db, place_id: int, puzzle: int) -> None:
    sql.upsert(db, "places", place_id, group_streak_start=puzzle)


def results_channels(db: Db) -> dict[int, int]:
    """Return the channel whose results are recorded, for each server that has named one."""
    query = "SELECT id, results_channel_id FROM places WHERE results_channel_id IS NOT NULL"
    return dict(db.execute(query))


def recaps(db: Db, place_id: int) -> list[AppRecap]:
    query = "SELECT puzzle, streak, sent FROM app_recaps WHERE place_id = ? ORDER BY streak"
    return [AppRecap(*row) for row in db.execute(query, (place_id,))]


def set_recaps(db: Db, place_id: int, run: Iterable[AppRecap]) -> None:
    db.execute("DELETE FROM app_recaps WHERE place_id = ?", (place_id,))
    rows = [(place_id, recap.streak, recap.puzzle, int(recap.sent)) for recap in run]
    db.executemany("INSERT OR REPLACE INTO app_recaps VALUES (?, ?, ?, ?)", rows)


def games_off(db: Db, place_id: int) -> list[str]:
    return sql.column(db, "SELECT game FROM reported_games WHERE place_id = ? AND is_off", place_id)


def set_off(db: Db, place_id: int, game: str, *, is_off: bool) -> None:
    statement = """INSERT INTO reported_games (place_id, game, is_off) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET is_off = excluded.is_off"""
    db.execute(statement, (place_id, game, is_off))


def passed_over(db: Db, place_id: int) -> dict[str, int]:
    query = "SELECT game, passed_over FROM reported_games WHERE place_id = ? AND passed_over"
    return dict(db.execute(query, (place_id,)))


def count_passed_over(db: Db, place_id: int, game: str, times: int) -> None:
    statement = """INSERT INTO reported_games (place_id, game, passed_over) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET passed_over = passed_over + excluded.passed_over"""
    db.execute(statement, (place_id, game, times))
