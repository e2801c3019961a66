from bot.core.storage import Db, games, sql
from bot.core.storage.games import GameRow
from bot.core.storage.places import Puzzle

# The dailies that may be shown to others.
SHOWN = """NOT voided AND rank_status NOT IN ('interrupted', 'known word')
    AND games.player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = :place)"""


def open_practice(db: Db, place_id: int, player_id: int, mode: str) -> GameRow | None:
    where = "place_id = ? AND player_id = ? AND mode = ? AND kind = 'practice' AND outcome IS NULL"
    return games.first(db, where, place_id, player_id, mode)


def attempt(db: Db, place_id: int, player_id: int, mode: str, number: int) -> GameRow | None:
    """Return a player's game of one day's puzzle, if they have begun it."""
    where = "place_id = ? AND player_id = ? AND mode = ? AND number = ?"
    return games.first(db, where, place_id, player_id, mode, number)


def extend_dailies(db: Db, place_id: int, number: int, deadline: int) -> None:
    statement = """UPDATE games SET deadline = max(deadline, ?)
        WHERE place_id = ? AND number = ? AND kind = 'daily' AND outcome IS NULL"""
    db.execute(statement, (deadline, place_id, number))


def dailies_in_play(db: Db, place_id: int) -> set[tuple[str, int | None]]:
    """Return the mode and number of each daily that somebody has yet to finish."""
    query = """SELECT DISTINCT mode, number FROM games INDEXED BY dailies_open
        WHERE place_id = ? AND outcome IS NULL AND kind = 'daily'"""
    return set(db.execute(query, (place_id,)))


def puzzle(db: Db, place_id: int, mode: str, number: int) -> Puzzle | None:
    source = "puzzles WHERE place_id = ? AND mode = ? AND number = ?"
    return sql.first(db, Puzzle, source, place_id, mode, number)


def add_puzzle(
    db: Db, place_id: int, mode: str, number: int, puzzle: Puzzle, *, late: bool, spoiled: bool
) -> None:
    statement = "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?)"
    db.execute(statement, (place_id, mode, number, *puzzle, late, spoiled))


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
    return sql.number(db, "SELECT min(place_id) FROM puzzles WHERE place_id > ?", after)


def anyone_played(db: Db, place_id: int, day: int) -> bool:
    query = "SELECT 1 FROM games WHERE place_id = ? AND number = ? AND kind = 'daily'"
    return sql.exists(db, query, place_id, day)


def spoil_from(db: Db, number: int) -> None:
    db.execute("UPDATE puzzles SET spoiled = 1 WHERE number >= ?", (number,))


def is_spoiled(db: Db, place_id: int, mode: str, number: int) -> bool:
    query = "SELECT spoiled FROM puzzles WHERE place_id = ? AND mode = ? AND number = ?"
    return sql.exists(db, query, place_id, mode, number)
