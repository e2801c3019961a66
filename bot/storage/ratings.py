"""Duel ratings."""

from typing import NamedTuple

from bot.storage import Db
from bot.storage.standings import TIER, Source

# The board's index repeats these two, so changing one takes a migration to stay fast.
MINIMUM_RIVALS = 3
RATING_SCALE = 40  # shows OpenSkill's starting 25 as 1,000


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int = 0
    wins: int = 0
    rivals: int = 0


def board(mode: str) -> Source:
    """Without deleted players' aliases. The + stops SQLite from choosing its index by that."""
    query = f"""SELECT player_id,
        (rivals >= {MINIMUM_RIVALS}) * {TIER} + round(mu * {RATING_SCALE}) AS score,
        round(mu * {RATING_SCALE}) AS figure, played, wins, rivals AS breadth
        FROM ratings WHERE place_id = :place AND mode = :mode AND +player_id > 0"""
    return Source(query, {"mode": mode})


def get(db: Db, place_id: int, mode: str, player_id: int) -> Rating | None:
    query = f"""SELECT {", ".join(Rating._fields)} FROM ratings
        WHERE place_id = ? AND mode = ? AND player_id = ?"""
    row = db.execute(query, (place_id, mode, player_id)).fetchone()
    return Rating._make(row) if row else None


def put(db: Db, place_id: int, mode: str, player_id: int, rating: Rating) -> None:
    statement = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, player_id, *rating))


def clear(db: Db, place_id: int) -> None:
    db.execute("DELETE FROM ratings WHERE place_id = ?", (place_id,))


def forget_alias(db: Db, place_id: int, alias: int) -> bool:
    """A replay during a deletion rates some of their duels under each id, and must run again."""
    statement = "DELETE FROM ratings WHERE place_id = ? AND player_id = ?"
    return bool(db.execute(statement, (place_id, alias)).rowcount)
