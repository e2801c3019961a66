"""Comparing players' dailies. A point more than another player is one guess fewer."""

from typing import NamedTuple

from bot.cogs.standings.storage import QUALIFYING_BONUS, RankingQuery
from bot.core.storage import Db, sql
from bot.core.storage.players import Member

MINIMUM_GAMES = 7
_DAILIES = "kind = 'daily' AND place_id = ?1 AND mode = ?2"
_NOT_EXCLUDED = "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"


class Ahead(NamedTuple):
    name: str
    gap: int  # in points


class HeadToHead(NamedTuple):
    won: int
    drawn: int
    lost: int


def forget_days(db: Db, place_id: int) -> None:
    db.execute("DELETE FROM form_days WHERE place_id = ?", (place_id,))


def has_days(db: Db, place_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM form_days WHERE place_id = ?", place_id)


def nth_player(db: Db, place_id: int, after: int, count: int) -> int | None:
    query = """SELECT player_id FROM members WHERE place_id = ? AND player_id > ?
        ORDER BY player_id LIMIT 1 OFFSET ?"""
    return sql.number(db, query, place_id, after, count - 1)


def count_players(db: Db, place_id: int, after: int, until: int) -> None:
    """Work out the form of the players whose ids are in a range."""
    span = (place_id, after, until)
    db.execute("DELETE FROM form WHERE place_id = ? AND player_id > ? AND player_id <= ?", span)
    # It is rounded so that equal form ties, whatever the order of the sum.
    lead = "round(avg(own.points - 1.0 * (days.points - own.points) / (players - 1)), 6)"
    statement = f"""INSERT INTO form SELECT ?1, player_id, days.mode, count(*), sum(wins), {lead},
        min(count(*), {MINIMUM_GAMES}) * {QUALIFYING_BONUS} + {lead}
        FROM form_days AS days CROSS JOIN tallies AS own USING (place_id, mode)
        WHERE place_id = ?1 AND kind = 'daily' AND period = 'today' AND ordinal = day
        AND player_id > ?2 AND player_id <= ?3 GROUP BY player_id, days.mode"""
    db.execute(statement, span)


def ranking_query(mode: str) -> RankingQuery:
    query = """SELECT player_id, score, lead AS figure, played, wins, played AS qualifying_count
        FROM form WHERE place_id = :place AND mode = :mode"""
    return RankingQuery(query, {"mode": mode})


def just_ahead(db: Db, member: Member, mode: str, week: int) -> Ahead | None:
    """Return the player with the fewest points in a week that are more than this player's."""
    of_week = f"tallies WHERE {_DAILIES} AND period = 'week' AND ordinal = ?3"
    own = f"(SELECT points FROM {of_week} AND player_id = ?4 AND {_NOT_EXCLUDED})"
    name = "(SELECT name FROM members WHERE place_id = ?1 AND player_id = tallies.player_id)"
    query = f"""SELECT {name}, points - {own} FROM {of_week}
        AND points > {own} AND {_NOT_EXCLUDED} ORDER BY points LIMIT 1"""
    row = db.execute(query, (member.place_id, mode, week, member.player_id)).fetchone()
    return Ahead(*row) if row else None


def points_on(db: Db, member: Member, mode: str, days: range) -> dict[int, int]:
    query = f"""SELECT ordinal, points FROM tallies INDEXED BY tallies_by_player WHERE {_DAILIES}
        AND period = 'today' AND ordinal >= ?3 AND ordinal < ?4 AND player_id = ?5"""
    return dict(db.execute(query, (member.place_id, mode, days.start, days.stop, member.player_id)))


def count_days(db: Db, place_id: int, mode: str, days: range) -> None:
    """Store the totals of each daily that has players to compare."""
    statement = f"""INSERT OR REPLACE INTO form_days SELECT ?1, ?2, ordinal, count(*), sum(points)
        FROM tallies WHERE {_DAILIES} AND period = 'today' AND ordinal >= ?3 AND ordinal < ?4
        AND {_NOT_EXCLUDED} GROUP BY ordinal HAVING count(*) > 1"""
    db.execute(statement, (place_id, mode, days.start, days.stop))
