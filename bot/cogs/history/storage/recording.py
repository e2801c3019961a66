from typing import NamedTuple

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
