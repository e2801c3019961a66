"""This module stores a place's settings and the puzzles that it has been served.

A place is a server, or one player's direct messages.
"""

from typing import Any, NamedTuple

from bot.storage import Db, sql

BUILTIN_WORDS = "answers"  # a place's word list when it uses Cinco's own, whichever are current


class Place(NamedTuple):
    id: int
    zone: str = "UTC"
    earliest_day: int = 1
    season: int = 1
    cheats: int = 1
    word_list: str = BUILTIN_WORDS
    recap_channel_id: int | None = None
    recapped_day: int = 0
    cards: int = 0
    quiet_elsewhere: int = 0
    champion_role_id: int | None = None
    welcomed: int = 0
    language: str = "en"
    locale: str | None = None
    installed: int = 0
    removed_at: int | None = None
    previous_word_list: str | None = None
    carried_streak: int = 0
    carried_day: int = 0
    dailies: str = "cinco wordle"
    season_first_day: int = 0
    results_channel_id: int | None = None
    results_since: int = 0  # when that channel was named
    group_streak_start: int | None = None

    def season_on(self, day: int) -> int:
        """Return the season of today or a later day. `season` may be yet to begin."""
        return self.season if day >= self.season_first_day else self.season - 1

    @property
    def games(self) -> list[str]:
        """Return the games whose dailies the place plays, in its own order."""
        return self.dailies.split()

    @property
    def usual_game(self) -> str:
        """Return the game to offer when nobody has named one."""
        return "wordle" if "wordle" in self.games else self.games[0]


class Puzzle(NamedTuple):
    secret: str
    word_list: str


def get(db: Db, place_id: int) -> Place:
    return sql.first(db, Place, "places WHERE id = ?", place_id) or Place(place_id)


def update(db: Db, place_id: int, **columns: Any) -> None:
    db.execute("INSERT OR IGNORE INTO places (id) VALUES (?)", (place_id,))
    sql.update(db, "places", place_id, **columns)


def installed(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM places WHERE installed"))


def puzzle(db: Db, place_id: int, mode: str, number: int) -> Puzzle | None:
    source = "puzzles WHERE place_id = ? AND mode = ? AND number = ?"
    return sql.first(db, Puzzle, source, place_id, mode, number)


def add_puzzle(
    db: Db, place_id: int, mode: str, number: int, puzzle: Puzzle, *, late: bool
) -> None:
    statement = "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, number, *puzzle, late))


def modes_served(db: Db, place_id: int, number: int) -> list[str]:
    """Return the modes whose puzzle of that number was opened on its own day."""
    query = "SELECT 1 FROM puzzles WHERE place_id = ? AND mode = ? AND number = ? AND NOT late"
    ever = sql.modes(db, "puzzles", place_id=place_id)
    return [mode for mode in ever if sql.value(db, query, place_id, mode, number)]


def last_dailies(db: Db, place_id: int, mode: str, count: int, *, before: int) -> set[str]:
    """Return the secret words of the `count` dailies before a day."""
    query = """SELECT secret FROM puzzles WHERE place_id = ? AND mode = ? AND NOT late
        AND number < ? ORDER BY number DESC LIMIT ?"""
    return set(sql.column(db, query, place_id, mode, before, count))


def next_with_dailies(db: Db, after: int) -> int | None:
    """Return the next place, in order of id, that has been served a daily."""
    found: int | None = sql.value(db, "SELECT min(place_id) FROM puzzles WHERE place_id > ?", after)
    return found


def results_channels(db: Db) -> dict[int, int]:
    """Return the channel whose results are recorded, for each server that has named one."""
    query = "SELECT id, results_channel_id FROM places WHERE results_channel_id IS NOT NULL"
    return dict(db.execute(query))
