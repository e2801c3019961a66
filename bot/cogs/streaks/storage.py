from typing import NamedTuple

from bot.cogs.play.storage import SHOWN
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.storage import ONE_TALLY, TALLIES, Periods, RankingQuery
from bot.core.storage import Db, games, sql
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow

SHORTEST_RECORD = 5  # The index `long_streaks` repeats this.

_THEIRS = "place_id = ?1 AND player_id = ?2 AND mode = ?3"
_NOT_EXCLUDED = "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"
_UNRANKED = "rank_status IN ('known word', 'small list')"

# These are the same as no daily at all: an unranked one, one without a guess, and one whose time
# ran out on a forgiven day.
_UNCOUNTED = f"""({_UNRANKED} OR outcome = 'unplayed' OR
    outcome IN ('timed out', 'interrupted') AND NOT (cheated OR voided) AND EXISTS (
        SELECT 1 FROM forgiven_days AS forgiven WHERE forgiven.place_id = ?1
        AND forgiven.day = number
        AND forgiven.player_id IN ({EVERYONE}, ?2) AND forgiven.mode IN ('', ?3)))"""


_FINISHED = f"{_THEIRS} AND kind = 'daily' AND outcome IS NOT NULL"
_DAILIES = f"games WHERE {_FINISHED} AND NOT {_UNCOUNTED}"


class StreakKey(NamedTuple):
    place_id: int
    player_id: int
    mode: str


class Streak(NamedTuple):
    """A player's streak, with the freezes that they hold, at the end of a day."""

    day: int = 0
    length: int = 0
    freezes: int = 0


class FinishedDaily(NamedTuple):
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
    return sql.number(db, query, place_id, mode, length)


def was_exceeded(db: Db, place_id: int, mode: str, length: int, *, before: int) -> bool:
    """Return whether anybody had a longer streak before a day."""
    query = f"""SELECT 1 FROM games INDEXED BY long_streaks WHERE place_id = ?1 AND mode = ?2
        AND streak > ?3 AND streak >= {SHORTEST_RECORD} AND number < ?4
        AND {_NOT_EXCLUDED}"""
    return sql.exists(db, query, place_id, mode, length, before)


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


def raise_longest(db: Db, game: GameRow, periods: Periods, streak: int) -> None:
    """Store a streak as the longest of each period, where it is longer than the stored one."""
    statement = f"UPDATE tallies SET streak = :streak WHERE {ONE_TALLY} AND streak < :streak"
    db.executemany(statement, standings_storage.tally_keys(game, periods, streak=streak))


def find_longest(db: Db, game: GameRow, period: str, ordinal: int, days: range) -> None:
    """Work out again the longest streak that this game's player held in a period."""
    statement = f"""UPDATE tallies SET streak = (SELECT coalesce(max(streak), 0) FROM games
        WHERE place_id = :place_id AND player_id = :player_id AND mode = :mode
        AND number >= :first AND number < :stop AND (:period != 'season' OR season = :ordinal))
        WHERE {ONE_TALLY}"""
    db.executemany(
        statement,
        standings_storage.tally_keys(game, [(period, ordinal)], first=days.start, stop=days.stop),
    )


def longest_query(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, streak AS score, streak AS figure, played, wins,
        0 AS qualifying_count {TALLIES} AND kind = 'daily' AND ordinal = :ordinal AND streak > 0"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def server_streak(db: Db, place_id: int, day: int) -> int:
    """Count the days in a row, up to this one, on which somebody won a ranked daily.

    Rest days and forgiven days may have no winner. A streak that an import carried over is added,
    if nothing has broken it since.
    """
    won = f"""EXISTS (SELECT 1 FROM games INDEXED BY games_by_day
        WHERE place_id = :place AND number = day_ - 1
        AND outcome = 'won' AND rank_status = 'ranked' AND {SHOWN})"""
    optional = f"""day_ IN (SELECT day FROM rest_days WHERE place_id = :place UNION
        SELECT day FROM forgiven_days WHERE place_id = :place AND player_id = {EVERYONE})"""
    query = f"""WITH RECURSIVE back (day_, won) AS (
            SELECT :day + 1, 0 UNION ALL
            SELECT day_ - 1, {won} FROM back WHERE day_ > :day OR won OR {optional})
        SELECT sum(won), sum(won AND day_ > :carried), min(day_) FROM back"""
    carried = "SELECT carried_streak, carried_day FROM places WHERE id = ?"
    carried_streak, carried_day = db.execute(carried, (place_id,)).fetchone() or (0, 0)
    values = {"place": place_id, "day": day, "carried": carried_day}
    wins, wins_since_carried, broken_on = db.execute(query, values).fetchone()
    if broken_on <= carried_day <= day:
        return int(max(wins, carried_streak + wins_since_carried))
    return int(wins)


def of_game(db: Db, game_id: int) -> int:
    """Return the length of the streak that a game made, which is 0 unless it is a won daily."""
    return int(sql.value(db, "SELECT streak FROM games WHERE id = ?", game_id))


def store_with_game(db: Db, game_id: int, streak: Streak) -> GameRow:
    sql.update(db, "games", game_id, streak=streak.length, freezes=streak.freezes)
    return games.select(db, "id = ?", game_id)[0]


def carry_server_streak(db: Db, place_id: int, length: int, day: int) -> None:
    sql.upsert(db, "places", place_id, carried_streak=length, carried_day=day)


def first_winners(db: Db, place_id: int, day: int, *, since: int, until: int) -> list[int]:
    """Return the players who won their first daily on a day, which lies between two times."""
    query = """SELECT steps.player_id FROM badge_steps AS steps INDEXED BY first_wins
        CROSS JOIN games ON id = game_id WHERE steps.place_id = ?1 AND badge = 'first win'
        AND earned_ms BETWEEN ?3 * 1000 AND ?4 * 1000 AND number = ?2
        AND steps.player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"""
    return sql.column(db, query, place_id, day, since, until)


def unranked_days(db: Db, key: StreakKey, *, after: int) -> set[int]:
    query = f"SELECT number FROM games WHERE {_THEIRS} AND number > ?4 AND {_UNRANKED}"
    return set(sql.column(db, query, *key, after))


def clear_uncounted(db: Db, key: StreakKey, first: int, last: int) -> None:
    """Take the freezes off a span's dailies that have stopped counting."""
    statement = f"""UPDATE games SET freezes = 0
        WHERE {_FINISHED} AND number BETWEEN ?4 AND ?5 AND freezes AND {_UNCOUNTED}"""
    db.execute(statement, (*key, first, last))
