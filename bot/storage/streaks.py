"""This module stores streaks: after each daily, as they last stood, and as imports carried them."""

from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.forgiven_days import EVERYONE
from bot.storage.games import GameRow
from bot.storage.standings import RankingQuery

SHORTEST_RECORD = 5  # The index `long_streaks` repeats this.

_THEIRS = "place_id = ?1 AND player_id = ?2 AND mode = ?3"
_NOT_EXCLUDED = "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"
# On a forgiven day, a daily whose time ran out is the same as none at all. So is a daily whose
# word the player knew.
_DAILIES = f"""games WHERE {_THEIRS} AND kind = 'daily' AND outcome IS NOT NULL
    AND rank_status != 'known word' AND NOT (
    outcome IN ('timed out', 'interrupted') AND NOT (cheated OR voided) AND EXISTS (
        SELECT 1 FROM forgiven_days AS forgiven WHERE forgiven.place_id = ?1
        AND forgiven.player_id IN ({EVERYONE}, ?2) AND forgiven.day = number))"""


class StreakKey(NamedTuple):
    """A streak key says whose streak is meant, and in which daily."""

    place_id: int
    player_id: int
    mode: str


class Streak(NamedTuple):
    """This is a player's streak, with the freezes that they hold, at the end of a day."""

    day: int = 0
    length: int = 0
    freezes: int = 0


class FinishedDaily(NamedTuple):
    """A finished daily has what a streak depends on, and the streak that is stored with it."""

    game_id: int
    won: bool
    before_freezes: bool
    stored: Streak

    @property
    def day(self) -> int:
        return self.stored.day


def key_of(game: GameRow) -> StreakKey:
    return StreakKey(game.place_id, game.player_id, game.mode)


def before(db: Db, key: StreakKey, day: int) -> Streak:
    """Return the streak that is stored with the player's last daily before a day."""
    query = f"SELECT number, streak, freezes FROM {_DAILIES} AND number < ?4 ORDER BY number DESC"
    return Streak(*db.execute(f"{query} LIMIT 1", (*key, day)).fetchone() or ())


def dailies_from(db: Db, key: StreakKey, day: int, limit: int = -1) -> list[FinishedDaily]:
    query = f"""SELECT id, outcome = 'won' AND rank_status = 'ranked', before_freezes,
        number, streak, freezes FROM {_DAILIES} AND number >= ?4 ORDER BY number LIMIT ?5"""
    return [
        FinishedDaily(game_id, bool(won), bool(before_freezes), Streak(*stored))
        for game_id, won, before_freezes, *stored in db.execute(query, (*key, day, limit))
    ]


def unfinished_days(db: Db, key: StreakKey, *, before: int) -> set[int]:
    """Return the earlier days whose dailies the player has begun and can still finish."""
    query = f"""SELECT number FROM games INDEXED BY games_open
        WHERE {_THEIRS} AND outcome IS NULL AND kind = 'daily' AND number < ?4"""
    return set(sql.column(db, query, *key, before))


def latest(db: Db, key: StreakKey) -> Streak:
    query = f"SELECT day, streak, freezes FROM streaks WHERE {_THEIRS}"
    return Streak(*db.execute(query, key).fetchone() or ())


def set_latest(db: Db, key: StreakKey, streak: Streak, last_chance: int) -> None:
    """Store how a streak last stood. One that has no day yet is deleted instead."""
    if streak.day:
        statement = "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?, ?, ?)"
        db.execute(statement, (*key, *streak, last_chance))
    else:
        db.execute(f"DELETE FROM streaks WHERE {_THEIRS}", key)


def lengths(db: Db, place_id: int, player_id: int) -> dict[str, int]:
    """Return how long each of a player's streaks last was, by the mode of its daily."""
    query = "SELECT mode, streak FROM streaks WHERE place_id = ? AND player_id = ?"
    return dict(db.execute(query, (place_id, player_id)))


def next_player(db: Db, place_id: int, after: int) -> list[StreakKey]:
    """Return the streak keys of the next player, going by id."""
    query = """SELECT player_id, mode FROM streaks WHERE place_id = ?1
        AND player_id = (
            SELECT min(player_id) FROM streaks WHERE place_id = ?1 AND player_id > ?2)"""
    rows = db.execute(query, (place_id, after))
    return [StreakKey(place_id, player_id, mode) for player_id, mode in rows]


def ranking_query(mode: str, today: int) -> RankingQuery:
    """Rank the streaks that can go on today, or through an earlier daily that is unfinished."""
    query = """SELECT player_id, streak AS score, streak AS figure, streak AS played,
        streak AS wins, 0 AS qualifying_count FROM streaks
        WHERE place_id = :place AND mode = :mode AND streak > 0
        AND (last_chance >= :today OR (player_id, last_chance) IN (
            SELECT player_id, number FROM games INDEXED BY dailies_open WHERE place_id = :place
            AND outcome IS NULL AND kind = 'daily' AND mode = :mode AND number < :today))"""
    return RankingQuery(query, {"mode": mode, "today": today})


def first_day_reached(db: Db, place_id: int, mode: str, length: int) -> int | None:
    """Return the first day on which anybody's streak had just that length."""
    query = f"""SELECT number FROM games INDEXED BY long_streaks WHERE place_id = ?1 AND mode = ?2
        AND streak >= {SHORTEST_RECORD} AND streak = ?3 AND {_NOT_EXCLUDED} ORDER BY number"""
    found: int | None = sql.value(db, query, place_id, mode, length)
    return found


def was_exceeded(db: Db, place_id: int, mode: str, length: int, *, before: int) -> bool:
    """Return whether anybody had a longer streak before a day."""
    query = f"""SELECT 1 FROM games INDEXED BY long_streaks WHERE place_id = ?1 AND mode = ?2
        AND streak > ?3 AND streak >= {SHORTEST_RECORD} AND number < ?4
        AND {_NOT_EXCLUDED}"""
    return bool(sql.value(db, query, place_id, mode, length, before))


def carry(db: Db, key: StreakKey, streak: Streak) -> None:
    """Store a streak from an import. A player has one at most."""
    statement = "INSERT OR REPLACE INTO carried_streaks VALUES (?, ?, ?, ?, ?)"
    db.execute(statement, (*key, streak.day, streak.length))


def carried(db: Db, place_id: int, player_id: int, mode: str | None = None) -> Streak | None:
    query = """SELECT day, streak FROM carried_streaks
        WHERE place_id = ? AND player_id = ? AND mode = coalesce(?, mode)"""
    row = db.execute(query, (place_id, player_id, mode)).fetchone()
    return Streak(*row) if row else None


def delete_some_carried(db: Db, place_id: int, limit: int) -> list[tuple[StreakKey, int]]:
    """Delete some of a place's carried streaks, and return each one's key and day."""
    statement = """DELETE FROM carried_streaks WHERE place_id = ?1 AND player_id IN (
        SELECT player_id FROM carried_streaks WHERE place_id = ?1 LIMIT ?2)
        RETURNING player_id, mode, day"""
    rows = db.execute(statement, (place_id, limit)).fetchall()
    return [(StreakKey(place_id, player_id, mode), day) for player_id, mode, day in rows]
