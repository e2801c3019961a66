"""This module stores imports, and the entries of those that are still drafts."""

from typing import Any, NamedTuple

from bot.storage import Db, sql


class Import(NamedTuple):
    id: int
    place_id: int
    at: int
    state: str
    added: int
    carried: int


class Unmatched(NamedTuple):
    entry_id: int
    name: str
    size: int


class ImportTotals(NamedTuple):
    results: int
    players: int
    earliest: int | None
    latest: int | None


def create(db: Db, place_id: int, now: int, state: str) -> int:
    return sql.insert(db, "imports", place_id=place_id, at=now, state=state)


def update(db: Db, import_id: int, **columns: Any) -> None:
    sql.update(db, "imports", import_id, **columns)


def get(db: Db, import_id: int) -> Import | None:
    return sql.first(db, Import, "imports WHERE id = ?", import_id)


def latest(db: Db, place_id: int, state: str, limit: int, offset: int) -> list[Import]:
    query = """SELECT * FROM imports WHERE place_id = ? AND state = ? AND (added OR carried)
        ORDER BY id DESC LIMIT ? OFFSET ?"""
    return list(map(Import._make, db.execute(query, (place_id, state, limit, offset))))


def any_carried(db: Db, place_id: int) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM imports WHERE place_id = ? AND carried", place_id))


def add_entry(db: Db, **columns: Any) -> None:
    sql.insert(db, "import_entries", **columns)


def assign_entry(
    db: Db, import_id: int, entry_id: int, player_id: int | None, name: str | None
) -> None:
    """Give an unmatched entry to a player, or mark it as skipped if there is none."""
    statement = """UPDATE import_entries SET player_id = ?1, name = coalesce(?2, name),
        skipped = ?1 IS NULL WHERE id = ?3 AND import_id = ?4 AND player_id IS NULL"""
    db.execute(statement, (player_id, name, entry_id, import_id))


def totals(db: Db, import_id: int) -> ImportTotals:
    query = """SELECT coalesce(sum(size), 0), count(DISTINCT player_id), min(earliest), max(latest)
        FROM import_entries WHERE import_id = ? AND player_id IS NOT NULL"""
    return ImportTotals._make(db.execute(query, (import_id,)).fetchone())


def unmatched(db: Db, import_id: int) -> list[Unmatched]:
    """Return a draft's names that have no player yet, those with the most results first."""
    query = """SELECT id, name, size FROM import_entries
        WHERE import_id = ? AND player_id IS NULL AND NOT skipped ORDER BY size DESC, id"""
    return list(map(Unmatched._make, db.execute(query, (import_id,))))


def has_entries(db: Db, import_id: int) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM import_entries WHERE import_id = ?", import_id))


def take_entry(db: Db, import_id: int) -> tuple[int | None, str, int, str] | None:
    """Delete an import's oldest entry, and return its player, name, size and results."""
    statement = """DELETE FROM import_entries WHERE id = (
        SELECT min(id) FROM import_entries WHERE import_id = ?)
        RETURNING player_id, name, size, results"""
    return next(iter(db.execute(statement, (import_id,)).fetchall()), None)


def draft_result_count(db: Db, place_id: int, player_id: int) -> int:
    """Return how many of a player's results are in drafts."""
    query = "SELECT total(size) FROM import_entries WHERE player_id = ? AND place_id = ?"
    return int(sql.value(db, query, player_id, place_id))
