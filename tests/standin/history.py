"""A database with a long history, written in bulk.

It is the worst case for a leaderboard: all the games are in one server, where every player plays
both dailies and a practice game of each mode every day, and has a duel rating.
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.cogs.badges.codes import AWARD_PAST_BADGES
from bot.cogs.standings.service import scoring
from bot.cogs.streaks import storage as streaks_storage
from bot.core.codes import GameChange
from bot.core.service import calendar
from bot.core.storage import Db, files, games, jobs, upgrading
from bot.core.storage.places import Place
from bot.engine import GAMES, MODES
from tests.standin import load
from tests.standin.payloads import FIRST_PLAYER, SERVER_ID

PLAYERS = 10_000

_SECRET = "crane"
_GAMES_EACH_DAY = [("daily", mode) for mode in GAMES] + [("practice", mode) for mode in MODES]

_MEMBERS = f"""WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {PLAYERS})
    INSERT INTO members (place_id, player_id, name)
    SELECT {SERVER_ID}, {FIRST_PLAYER} + i, 'Player ' || i FROM n"""
# Each player gives up on one day in seven, so a streak is the days since then. The arithmetic for
# `turns` only varies them, from 2 to 5, between players and days.
_GAMES = f"""INSERT INTO games (place_id, player_id, kind, mode, secret, word_list, started_at,
        number, outcome, finished_at, turns, day, season, streak)
    SELECT place_id, player_id, :kind, :mode, '{_SECRET}', 'answers', :at,
        iif(:kind = 'daily', :day, NULL), iif((player_id + :day) % 7, 'won', 'gave up'), :at,
        2 + player_id % 10007 * (:day + 31) % 101 % 4, :day, 1,
        iif(:kind = 'daily', min((player_id + :day) % 7, :days_played), 0) FROM members"""
_MOVES = """INSERT INTO moves (game_id, turn, word, player_id, interaction_id)
    SELECT id, turn, iif(turn = turns AND outcome = 'won', secret, word), player_id, id * 8 + turn
    FROM games CROSS JOIN misses WHERE turn <= turns"""
_TALLIES = """INSERT INTO tallies
        (place_id, kind, mode, period, ordinal, player_id, played, wins, points, streak)
    SELECT place_id, kind, mode, :period, :ordinal, player_id, 1, outcome = 'won',
        (outcome = 'won') * (:loss_cost - turns), streak FROM games WHERE id > :after
    ON CONFLICT DO UPDATE SET played = played + 1, wins = wins + excluded.wins,
        points = points + excluded.points, streak = max(streak, excluded.streak)"""
_STREAKS = """INSERT OR REPLACE INTO streaks (place_id, player_id, mode, day, streak)
    SELECT place_id, player_id, mode, day, streak FROM games WHERE id > :after"""
_RATINGS = """INSERT INTO ratings (place_id, mode, player_id, mu, sigma, played, wins, rivals)
    SELECT place_id, ?, player_id, 15 + player_id % 1999 / 100.0, 4,
        10, player_id % 11, 1 + player_id % 9 FROM members"""
_PUZZLES = """INSERT INTO puzzles (place_id, mode, number, secret, word_list)
    VALUES (?, ?, ?, ?, 'answers')"""


def fill(path: Path, size: int) -> None:
    """Create a database of the current format with `size` games, and check its tallies."""
    fill_format_1(path, size)
    upgrading.migrate(path)
    for copy in path.parent.glob(f"{path.name}.format-1*"):
        copy.unlink()
    with files.opened(path) as db:
        # This work follows an upgrade only, and would be counted in whatever is measured next.
        jobs.cancel(db, AWARD_PAST_BADGES, SERVER_ID)
        db.execute("BEGIN")
        _check_tallies(db)


def fill_format_1(path: Path, size: int) -> None:
    """Create a database of the first released format with `size` games."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(files.MIGRATIONS[0].read_text(encoding="utf-8"))
        db.execute("PRAGMA user_version = 1")
        db.execute(f"PRAGMA application_id = {int.from_bytes(b'CINC')}")
    _write(path, size)


def _write(path: Path, size: int) -> None:
    with closing(sqlite3.connect(path, factory=Db)) as db:
        db.executescript(
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000"
        )
        db.execute(_MEMBERS)
        _add_games(db, size // PLAYERS)
        db.execute("CREATE TEMP TABLE misses (turn INTEGER PRIMARY KEY, word TEXT)")
        db.executemany("INSERT INTO misses VALUES (?, ?)", enumerate(load.misses(0), start=1))
        db.execute(_MOVES)
        db.executemany(_RATINGS, [(mode,) for mode in GAMES])
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")


def _add_games(db: Db, rounds: int) -> None:
    """Add one game for every player in each round. The last rounds are today's."""
    now = int(time.time())
    today = calendar.today(Place(SERVER_ID), now)
    for done, remaining in enumerate(reversed(range(rounds))):
        days_ago, slot = divmod(remaining, len(_GAMES_EACH_DAY))
        (kind, mode), day = _GAMES_EACH_DAY[slot], today - days_ago
        values = {
            "kind": kind, "mode": mode, "day": day, "at": now - days_ago * calendar.DAY,
            "days_played": done // len(_GAMES_EACH_DAY) + 1, "after": done * PLAYERS,
            "loss_cost": MODES[mode].loss_cost,
        }  # fmt: skip
        db.execute(_GAMES, values)
        for period, ordinal in calendar.periods(day, 1).items():
            db.execute(_TALLIES, values | {"period": period, "ordinal": ordinal})
        if kind == "daily":
            db.execute(_STREAKS, values)
            db.execute(_PUZZLES, (SERVER_ID, mode, day, _SECRET))


def _check_tallies(db: Db) -> None:
    """Raise an error unless the bot's own recount agrees with a few players' tallies."""
    query = "SELECT * FROM tallies INDEXED BY tallies_by_player WHERE player_id = ?"
    for player_id in load.players(7):
        written = set(db.execute(query, (player_id,)))
        played = games.of_player(db, SERVER_ID, player_id, -1)
        db.execute(
            "DELETE FROM tallies INDEXED BY tallies_by_player WHERE player_id = ?", (player_id,)
        )
        for game in reversed(played):
            scoring.on_game_change(db, game, GameChange.FINISHED, 0)
            streak = streaks_storage.of_game(db, game.id)
            streaks_storage.raise_longest(db, game, scoring.periods_of(game), streak)
        if written != set(db.execute(query, (player_id,))):
            raise RuntimeError("The bulk tallies differ from the bot's own")
    db.rollback()
