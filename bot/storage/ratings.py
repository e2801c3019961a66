"""This module stores duel ratings."""

from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.games import GameRow
from bot.storage.standings import QUALIFYING_BONUS, RankingQuery

# The leaderboard's index repeats these two, so changing one takes a migration to stay fast.
MINIMUM_OPPONENTS = 3
RATING_SCALE = 40  # shows OpenSkill's starting 25 as 1,000


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int = 0
    wins: int = 0
    rivals: int = 0


def ranking_query(mode: str) -> RankingQuery:
    """Rank a mode's ratings, without deleted players' aliases.

    The unary + stops SQLite from choosing its index by the player's id.
    """
    query = f"""SELECT player_id,
        (rivals >= {MINIMUM_OPPONENTS}) * {QUALIFYING_BONUS} + round(mu * {RATING_SCALE}) AS score,
        round(mu * {RATING_SCALE}) AS figure, played, wins, rivals AS qualifying_count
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
    """Delete any rating under an alias, and return whether there was one.

    A replay during a deletion rates some duels under each of the player's ids, and must run again.
    """
    statement = "DELETE FROM ratings WHERE place_id = ? AND player_id = ?"
    return bool(db.execute(statement, (place_id, alias)).rowcount)


def rating_changes(db: Db, game: GameRow) -> list[tuple[int, int | None]]:
    """Return each duellist's id and gain, if the game's duel counts or did before its void."""
    query = """SELECT player_id, rating_change FROM contests JOIN games ON contest_id = contests.id
        WHERE contests.id = ? AND (ruling IN ('rated', 'walkover') OR ruling = 'moderated' AND ?)
        AND (rating_change IS NOT 0) ORDER BY rating_change DESC"""
    return db.execute(query, (game.contest_id, game.voided)).fetchall()


def wins_over_inactive_players(db: Db, place_id: int, player_id: int, mode: str) -> tuple[int, int]:
    """Count recent rated wins over opponents with under three other games, and those opponents."""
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
