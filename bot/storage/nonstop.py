"""This module stores the nonstop channels, and finds their latest words."""

from typing import NamedTuple

from bot.storage import Db, sql

_NEWEST = """FROM contests INDEXED BY shared_by_channel WHERE channel_id = ?1
    AND kind IN ('coop', 'nonstop') ORDER BY id DESC"""


class NonstopChannel(NamedTuple):
    channel_id: int
    place_id: int
    mode: str
    list_id: int | None
    pause: int


def get(db: Db, channel_id: int) -> NonstopChannel | None:
    return sql.first(db, NonstopChannel, "nonstop_channels WHERE channel_id = ?", channel_id)


def of_place(db: Db, place_id: int) -> list[NonstopChannel]:
    return sql.select(db, NonstopChannel, "nonstop_channels WHERE place_id = ?", place_id)


def channel_ids(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT channel_id FROM nonstop_channels"))


def put(db: Db, channel: NonstopChannel) -> None:
    db.execute("INSERT OR REPLACE INTO nonstop_channels VALUES (?, ?, ?, ?, ?)", channel)


def delete(db: Db, channel_id: int) -> None:
    db.execute("DELETE FROM nonstop_channels WHERE channel_id = ?", (channel_id,))


def recent_secrets(db: Db, channel_id: int, limit: int) -> list[str]:
    """Return a channel's latest words, oldest first."""
    return sql.column(db, f"SELECT secret {_NEWEST} LIMIT ?2", channel_id, limit)[::-1]


def others_guessed_since(db: Db, channel_id: int, player_id: int, time: int) -> bool:
    """Return whether anyone else has guessed since a time, at this word or the one before."""
    query = f"""SELECT 1 FROM games JOIN guessers ON game_id = games.id
        WHERE contest_id IN (SELECT id {_NEWEST} LIMIT 2)
        AND guessers.player_id != ?2 AND moved_at >= ?3"""
    return bool(sql.value(db, query, channel_id, player_id, time))
