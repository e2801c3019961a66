from typing import NamedTuple

from bot.cogs.standings.storage import QUALIFYING_BONUS, RankingQuery
from bot.core.storage import Db, sql
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member

# The leaderboard's index repeats these two, so changing one takes a migration to stay fast.
MINIMUM_OPPONENTS = 3
RATING_SCALE = 40  # shows OpenSkill's starting 25 as 1,000


class Duel(NamedTuple):
    """The columns of a finished duel's contest that its rating depends on."""

    id: int
    place_id: int
    mode: str
    host_id: int
    guest_id: int
    closed_at: int
    winner_id: int | None
    pair: str
    ruling: str | None
    rating_order: int  # its position among its place's


def get_duel(db: Db, contest_id: int | None) -> Duel | None:
    """Return a duel, unless it is unfinished or was called off."""
    return sql.first(db, Duel, "contests WHERE id = ? AND rating_order > 0", contest_id)


def set_pair(db: Db, contest_id: int, pair: str) -> None:
    sql.update(db, "contests", contest_id, pair=pair)


def set_ruling(db: Db, contest_id: int, ruling: str) -> None:
    sql.update(db, "contests", contest_id, ruling=ruling)


def put_last_in_order(db: Db, duel: Contest) -> None:
    query = "SELECT max(rating_order) FROM contests WHERE place_id = ? AND rating_order > 0"
    sql.update(db, "contests", duel.id, rating_order=(sql.value(db, query, duel.place_id) or 0) + 1)


def duels_after(db: Db, place_id: int, last: Duel | None, limit: int) -> list[Duel]:
    """Return the finished duels that come after `last` in the order of rating."""
    source = "contests WHERE place_id = ? AND rating_order > ? ORDER BY rating_order LIMIT ?"
    return sql.select(db, Duel, source, place_id, last.rating_order if last else 0, limit)


def earlier_duels(db: Db, duel: Duel, ruling: str) -> list[Duel]:
    """Return the duels with that ruling that the same two players had before this one."""
    source = "contests WHERE pair = ? AND ruling = ? AND rating_order < ?"
    return sql.select(db, Duel, source, duel.pair, ruling, duel.rating_order)


def give_to_alias(db: Db, member: Member, alias: int) -> None:
    statement = "UPDATE ratings SET player_id = ? WHERE place_id = ? AND player_id = ?"
    db.execute(statement, (alias, *member))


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


def get_rating(db: Db, place_id: int, mode: str, player_id: int) -> Rating | None:
    query = f"""SELECT {", ".join(Rating._fields)} FROM ratings
        WHERE place_id = ? AND mode = ? AND player_id = ?"""
    row = db.execute(query, (place_id, mode, player_id)).fetchone()
    return Rating._make(row) if row else None


def put_rating(db: Db, place_id: int, mode: str, player_id: int, rating: Rating) -> None:
    statement = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, player_id, *rating))


def rated_modes(db: Db, place_id: int) -> list[str]:
    return sql.modes(db, "ratings", place_id=place_id)


def clear_ratings(db: Db, place_id: int) -> None:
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


def wins_over_inactive_players(
    db: Db, place_id: int, player_id: int, mode: str, last: int
) -> tuple[int, int]:
    """Look through a player's `last` rated wins for opponents with under three other games.

    Return the wins over them, and how many of them there are.
    """
    query = """WITH won AS (
            SELECT iif(host_id = ?2, guest_id, host_id) AS rival FROM contests INDEXED BY rated_wins
            WHERE winner_id = ?2 AND place_id = ?1 AND mode = ?3 AND ruling = 'rated'
            ORDER BY id DESC LIMIT ?4)
        SELECT count(*), count(DISTINCT rival) FROM won WHERE rival > 0 AND NOT EXISTS (
            SELECT 1 FROM games LEFT JOIN contests ON contests.id = contest_id
            WHERE games.place_id = ?1 AND player_id = rival AND outcome IS NOT NULL AND turns
            AND (guest_id IS NULL OR ?2 NOT IN (host_id, guest_id)) LIMIT 1 OFFSET 2)"""
    wins, rivals = db.execute(query, (place_id, player_id, mode, last)).fetchone()
    return wins, rivals


def rating_after(db: Db, game_id: int) -> tuple[int | None, int | None]:
    """Return the rating that a duel left its player with, and by how much it changed that."""
    query = "SELECT rating, rating_change FROM games WHERE id = ?"
    rating, change = db.execute(query, (game_id,)).fetchone()
    return rating, change


def set_rating_after(db: Db, game_id: int, old_mu: float, new_mu: float) -> None:
    old, new = round(old_mu * RATING_SCALE), round(new_mu * RATING_SCALE)
    sql.update(db, "games", game_id, rating=new, rating_change=new - old)


def with_both_players(db: Db) -> list[Duel]:
    return sql.select(db, Duel, "contests WHERE pair NOT NULL AND host_id > 0 AND guest_id > 0")
