from collections.abc import Iterable
from typing import NamedTuple

from bot.core.storage import Db, sql


class PlannedWord(NamedTuple):
    day: int
    word: str
    meaning: str


class WordPlan(NamedTuple):
    """The words of one sheet. Its figures count only the days still to come."""

    id: int
    mode: str
    title: str | None
    size: int
    first_day: int
    last_day: int


def add_plan(db: Db, place_id: int, mode: str, words: Iterable[PlannedWord]) -> int:
    """Store a plan, whose words replace any others for their days, and return its id."""
    plan_id = sql.insert(db, "word_plans", place_id=place_id, mode=mode)
    statement = "INSERT OR REPLACE INTO planned_words VALUES (?, ?, ?, ?, ?, ?)"
    db.executemany(statement, ((place_id, day, mode, plan_id, *rest) for day, *rest in words))
    return plan_id


def set_title(db: Db, plan_id: int, title: str | None) -> None:
    sql.update(db, "word_plans", plan_id, title=title)


def plans(db: Db, place_id: int, *, after: int) -> list[WordPlan]:
    """Return the plans that have words for days after one, the soonest first."""
    query = """SELECT id, word_plans.mode, title, count(*), min(day), max(day)
        FROM planned_words JOIN word_plans ON id = plan_id
        WHERE planned_words.place_id = ? AND day > ? GROUP BY id ORDER BY min(day), id"""
    return list(map(WordPlan._make, db.execute(query, (place_id, after))))


def of_plan(db: Db, place_id: int, plan_id: int, *, after: int) -> list[PlannedWord]:
    source = "planned_words WHERE place_id = ? AND day > ? AND plan_id = ? ORDER BY day"
    return sql.select(db, PlannedWord, source, place_id, after, plan_id)


def of_mode(db: Db, place_id: int, mode: str, *, after: int) -> list[PlannedWord]:
    source = "planned_words WHERE place_id = ? AND day > ? AND mode = ?"
    return sql.select(db, PlannedWord, source, place_id, after, mode)


def clear(db: Db, place_id: int, plan_id: int, *, after: int) -> None:
    statement = "DELETE FROM planned_words WHERE place_id = ? AND day > ? AND plan_id = ?"
    db.execute(statement, (place_id, after, plan_id))


def get(db: Db, place_id: int, mode: str, day: int | None) -> PlannedWord | None:
    source = "planned_words WHERE place_id = ? AND day = ? AND mode = ?"
    return sql.first(db, PlannedWord, source, place_id, day, mode)


def titles(db: Db, place_id: int, day: int) -> dict[str, str]:
    """Return the title of each of a day's dailies that has one, by its mode."""
    query = """SELECT word_plans.mode, title FROM planned_words JOIN word_plans ON id = plan_id
        WHERE planned_words.place_id = ? AND day = ? AND title IS NOT NULL"""
    return dict(db.execute(query, (place_id, day)))


def words_from(db: Db, place_id: int, day: int) -> set[str]:
    """Return the words that are planned for a day or later, in any daily."""
    query = "SELECT word FROM planned_words WHERE place_id = ? AND day >= ?"
    return set(sql.column(db, query, place_id, day))


def was_planned_before(db: Db, place_id: int, word: str, day: int) -> bool:
    query = "SELECT 1 FROM planned_words WHERE place_id = ? AND word = ? AND day < ?"
    return sql.exists(db, query, place_id, word, day)


def add_seen(db: Db, place_id: int, player_id: int, words: Iterable[str]) -> None:
    statement = "INSERT OR IGNORE INTO seen_words VALUES (?, ?, ?)"
    db.executemany(statement, ((place_id, player_id, word) for word in words))


def forget_played(db: Db, place_id: int, today: int) -> None:
    """Forget who has seen the words whose days are over, since everyone has seen them now."""
    planned = """SELECT 1 FROM planned_words AS planned
        WHERE planned.place_id = ?1 AND planned.word = seen_words.word"""
    statement = f"""DELETE FROM seen_words WHERE place_id = ?1
        AND EXISTS ({planned} AND day < ?2) AND NOT EXISTS ({planned} AND day >= ?2)"""
    db.execute(statement, (place_id, today))


def has_seen(db: Db, place_id: int, player_id: int, mode: str, day: int) -> bool:
    """Return whether a player has seen the word that is planned for a daily."""
    query = """SELECT 1 FROM planned_words JOIN seen_words USING (place_id, word)
        WHERE place_id = ? AND player_id = ? AND mode = ? AND day = ?"""
    return sql.exists(db, query, place_id, player_id, mode, day)


def viewers(db: Db, place_id: int) -> list[int]:
    return sql.column(db, "SELECT DISTINCT player_id FROM seen_words WHERE place_id = ?", place_id)


def seen_by(db: Db, place_id: int, player_id: int, *, after: int) -> list[PlannedWord]:
    """Return the words for later days, in any daily, that a player has seen."""
    source = """planned_words JOIN seen_words USING (place_id, word)
        WHERE place_id = ? AND player_id = ? AND day > ?"""
    return sql.select(db, PlannedWord, source, place_id, player_id, after)


def is_planned_after(db: Db, place_id: int, word: str, day: int) -> bool:
    query = "SELECT 1 FROM planned_words WHERE place_id = ? AND word = ? AND day > ?"
    return sql.exists(db, query, place_id, word, day)


def seen_dailies(db: Db, place_id: int, player_id: int, *, after: int) -> list[tuple[int, str]]:
    """Return the day and the mode of each later daily whose word a player has seen."""
    query = """SELECT day, mode FROM planned_words JOIN seen_words USING (place_id, word)
        WHERE place_id = ? AND player_id = ? AND day > ?"""
    return db.execute(query, (place_id, player_id, after)).fetchall()
