"""The last board that a player was sent in each channel, and those they have touched since."""

from typing import NamedTuple

from bot.core.storage import Db, sql

_THEIRS = "place_id = ?1 AND player_id = ?2"
_NEXT_POSITION = f"(SELECT coalesce(max(position), 0) + 1 FROM seen_boards WHERE {_THEIRS})"


class Viewer(NamedTuple):
    place_id: int
    player_id: int
    channel_id: int


class SeenBoard(NamedTuple):
    game_id: int
    newest_contest_id: int  # when the board was sent, or 0 if it was only touched


def in_channel(db: Db, viewer: Viewer) -> list[SeenBoard]:
    """Return a player's boards in a channel, the latest first."""
    source = f"seen_boards WHERE {_THEIRS} AND channel_id = ?3 ORDER BY position DESC"
    return sql.select(db, SeenBoard, source, *viewer)


def latest_anywhere(db: Db, place_id: int, player_id: int) -> int | None:
    query = f"SELECT game_id FROM seen_boards WHERE {_THEIRS} ORDER BY position DESC"
    return sql.number(db, query, place_id, player_id)


def replace(db: Db, viewer: Viewer, game_id: int) -> None:
    """Make a board the player's only one in a channel."""
    if _is_only_and_latest(db, viewer, game_id):  # as it is at most guesses
        return
    _clear(db, viewer)
    statement = f"""INSERT INTO seen_boards
        VALUES (?1, ?2, ?3, ?4, {_NEXT_POSITION}, (SELECT coalesce(max(id), 0) FROM contests))"""
    db.execute(statement, (*viewer, game_id))


def add(db: Db, viewer: Viewer, game_id: int) -> None:
    """Add a board to a player's unfinished ones in a channel. The finished ones are forgotten."""
    statement = f"""DELETE FROM seen_boards WHERE {_THEIRS} AND channel_id = ?3 AND game_id != ?4
        AND NOT EXISTS (SELECT 1 FROM games WHERE id = game_id AND outcome IS NULL)"""
    db.execute(statement, (*viewer, game_id))
    statement = f"""INSERT INTO seen_boards VALUES (?1, ?2, ?3, ?4, {_NEXT_POSITION}, 0)
        ON CONFLICT DO UPDATE SET position = excluded.position"""
    db.execute(statement, (*viewer, game_id))


def _is_only_and_latest(db: Db, viewer: Viewer, game_id: int) -> bool:
    query = f"""SELECT min(game_id = ?4 AND position + 1 = {_NEXT_POSITION} AND newest_contest_id
        >= (SELECT coalesce(max(id), 0) FROM contests))
        FROM seen_boards WHERE {_THEIRS} AND channel_id = ?3"""
    return sql.exists(db, query, *viewer, game_id)


def _clear(db: Db, viewer: Viewer) -> None:
    db.execute(f"DELETE FROM seen_boards WHERE {_THEIRS} AND channel_id = ?3", viewer)
