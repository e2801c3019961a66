"""Duel ratings."""

from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.games import GameRow
from bot.storage.standings import TIER, RankingQuery

# The board's index repeats these two, so changing one takes a migration to stay fast.
MINIMUM_RIVALS = 3
RATING_SCALE = 40  # shows OpenSkill's starting 25 as 1,000


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int = 0
    wins: int = 0
    rivals: int = 0


def board(mode: str) -> RankingQuery:
    """Without deleted players' aliases. The + stops SQLite from choosing its index by that."""
    query = f"""SELECT player_id,
        (rivals >= {MINIMUM_RIVALS}) * {TIER} + round(mu * {RATING_SCALE}) AS score,
        round(mu * {RATING_SCALE}) AS figure, played, wins, rivals AS breadth
        FROM ratings WHERE place_id = :place AND mode = :mode AND +player_id > 0"""
    return RankingQuery(query, {"mode": mode})


def get(db: Db, place_id: int, mode: str, player_id: int) -> Rating | None:
    query = f"""SELECT {", ".join(Rating._fields)} FROM ratings
        WHERE place_id = ? AND mode = ? AND player_id = ?"""
    row = db.execute(query, (place_id, mode, player_id)).fetchone()
    return Rating._make(row) if row else None


def put(db: Db, place_id: int, mode: str, player_id: int, rating: Rating) -> None:
    statement = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, player_id, *rating))


def modes(db: Db, place_id: int) -> list[str]:
    return sql.modes(db, "ratings", place_id=place_id)


def clear(db: Db, place_id: int) -> None:
    db.execute("DELETE FROM ratings WHERE place_id = ?", (place_id,))


def forget_alias(db: Db, place_id: int, alias: int) -> bool:
    """A replay during a deletion rates some of their duels under each id, and must run again."""
    statement = "DELETE FROM ratings WHERE place_id = ? AND player_id = ?"
    return bool(db.execute(statement, (place_id, alias)).rowcount)


def at_stake(db: Db, game: GameRow) -> list[tuple[int, int | None]]:
    """Both players and what they gained, if this game's duel counts or its voiding stopped it."""
    query = """SELECT player_id, rating_change FROM contests JOIN games ON contest_id = contests.id
        WHERE contests.id = ? AND (ruling IN ('rated', 'walkover') OR ruling = 'moderated' AND ?)
        AND (rating_change IS NOT 0) ORDER BY rating_change DESC"""
    return db.execute(query, (game.contest_id, game.voided)).fetchall()


def wins_over_inactive_players(db: Db, place_id: int, player_id: int, mode: str) -> tuple[int, int]:
    """Their recent rated wins over rivals with under three other games, and how many rivals."""
    query = """WITH won AS (
            SELECT iif(host_id = ?2, guest_id, host_id) AS rival FROM contests INDEXED BY rated_wins
            WHERE winner_id = ?2 AND place_id = ?1 AND mode = ?3 AND ruling = 'rated'
            ORDER BY id DESC LIMIT 100)
        SELECT count(*), count(DISTINCT rival) FROM won WHERE rival > 0 AND NOT EXISTS (
            SELECT 1 FROM games LEFT JOIN contests ON contests.id = contest_id
            WHERE games.place_id = ?1 AND player_id = rival AND outcome IS NOT NULL AND turns
            AND (guest_id IS NULL OR ?2 NOT IN (host_id, guest_id)) LIMIT 1 OFFSET 2)"""
    wins, rivals = db.execute(query, (place_id, player_id, mode)).fetchone()
    return wins, rivals
