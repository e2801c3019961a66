from typing import NamedTuple, TypedDict, Unpack

import orjson

from bot.cogs.history.readers.batch import ImportEntry, LeftOut
from bot.cogs.history.readers.results import Position, UnreadReason
from bot.core.storage import Db, sql


class Import(NamedTuple):
    id: int
    place_id: int
    at: int
    state: str
    added: int
    carried: int
    file: str | None
    repeated: int  # results that were here already
    skipped: int  # results that had no player
    group_streak: int  # in the official app's latest recap
    group_puzzle: int  # the puzzle that this recap was of
    channel_id: int | None  # if it reads a channel's history
    messages_read: int


class NamedEntry(NamedTuple):
    """A draft's entry for which the file gave a name and no ID."""

    id: int
    name: str
    size: int
    player_id: int | None
    skipped: int


class ImportTotals(NamedTuple):
    results: int
    players: int
    earliest: int | None
    latest: int | None


class ImportChanges(TypedDict, total=False):
    state: str
    added: int
    carried: bool
    repeated: int
    skipped: int
    group_streak: int
    group_puzzle: int
    channel_id: int
    messages_read: int
    left_out: str


def create(
    db: Db, place_id: int, now: int, state: str, file: str | None, left_out: list[LeftOut]
) -> int:
    import_id = sql.insert(db, "imports", place_id=place_id, at=now, state=state, file=file)
    set_left_out(db, import_id, left_out)
    return import_id


def set_left_out(db: Db, import_id: int, left_out: list[LeftOut]) -> None:
    update(db, import_id, left_out=orjson.dumps(left_out, default=list).decode())


def left_out(db: Db, import_id: int) -> list[LeftOut]:
    stored = orjson.loads(sql.value(db, "SELECT left_out FROM imports WHERE id = ?", import_id))
    return [
        LeftOut(UnreadReason(reason), times, list(map(Position._make, positions)), *game)
        for reason, times, positions, *game in stored
    ]


def update(db: Db, import_id: int, **changes: Unpack[ImportChanges]) -> None:
    sql.update(db, "imports", import_id, **changes)


def get(db: Db, import_id: int) -> Import | None:
    return sql.first(db, Import, "imports WHERE id = ?", import_id)


def latest(db: Db, place_id: int, state: str, limit: int, offset: int) -> list[Import]:
    source = """imports WHERE place_id = ? AND state = ? AND (added OR carried)
        ORDER BY id DESC LIMIT ? OFFSET ?"""
    return sql.select(db, Import, source, place_id, state, limit, offset)


def any_carried(db: Db, place_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM imports WHERE place_id = ? AND carried", place_id)


def add_entry(db: Db, place_id: int, import_id: int, entry: ImportEntry) -> None:
    columns = entry._asdict()
    del columns["candidates"], columns["by_name"]
    columns["matched"] = entry.player_id is not None if entry.by_name else None
    sql.insert(db, "import_entries", place_id=place_id, import_id=import_id, **columns)


def places_with_drafts_of(db: Db, player_id: int) -> list[int]:
    query = "SELECT DISTINCT place_id FROM import_entries WHERE player_id = ?"
    return sql.column(db, query, player_id)


def assign_entry(
    db: Db, import_id: int, entry_id: int, player_id: int | None, name: str | None
) -> None:
    """Give a named entry to a player, or mark it as skipped if there is none."""
    statement = """UPDATE import_entries SET player_id = ?1, assigned_name = ?2,
        skipped = ?1 IS NULL WHERE id = ?3 AND import_id = ?4 AND matched IS NOT NULL"""
    db.execute(statement, (player_id, name, entry_id, import_id))


def delete_entry(db: Db, import_id: int, entry_id: int) -> None:
    db.execute("DELETE FROM import_entries WHERE id = ? AND import_id = ?", (entry_id, import_id))


def totals(db: Db, import_id: int) -> ImportTotals:
    query = """SELECT coalesce(sum(size), 0), count(DISTINCT player_id), min(earliest), max(latest)
        FROM import_entries WHERE import_id = ? AND player_id IS NOT NULL"""
    return ImportTotals._make(db.execute(query, (import_id,)).fetchone())


def named_entries(db: Db, import_id: int, limit: int = -1, offset: int = 0) -> list[NamedEntry]:
    """Return a draft's named entries, in an order that assigning one doesn't change.

    Those that matched nobody come first, and then those with the most results.
    """
    source = """import_entries WHERE import_id = ? AND matched IS NOT NULL
        ORDER BY matched, size DESC, id LIMIT ? OFFSET ?"""
    return sql.select(db, NamedEntry, source, import_id, limit, offset)


def named_entry(db: Db, import_id: int, entry_id: int) -> NamedEntry | None:
    source = "import_entries WHERE id = ? AND import_id = ?"
    return sql.first(db, NamedEntry, source, entry_id, import_id)


def unassigned_count(db: Db, import_id: int) -> int:
    """Return how many of a draft's names have no player."""
    query = "SELECT count(*) FROM import_entries WHERE import_id = ? AND player_id IS NULL"
    return int(sql.value(db, query, import_id))


def players_with_several_names(db: Db, import_id: int, limit: int) -> list[int]:
    """Return the first few players who get more than one of a draft's entries."""
    query = """SELECT player_id FROM import_entries WHERE import_id = ? AND player_id IS NOT NULL
        GROUP BY player_id HAVING count(*) > 1 ORDER BY min(id) LIMIT ?"""
    return [player_id for (player_id,) in db.execute(query, (import_id, limit))]


def has_entries(db: Db, import_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM import_entries WHERE import_id = ?", import_id)


def take_entry(db: Db, import_id: int) -> tuple[int | None, str, int, str] | None:
    """Delete an import's oldest entry, and return its player, name, size and results."""
    statement = """DELETE FROM import_entries WHERE id = (
        SELECT min(id) FROM import_entries WHERE import_id = ?)
        RETURNING player_id, coalesce(assigned_name, name), size, results"""
    return next(iter(db.execute(statement, (import_id,)).fetchall()), None)


def draft_result_count(db: Db, place_id: int, player_id: int) -> int:
    """Return how many of a player's results are in drafts."""
    query = "SELECT total(size) FROM import_entries WHERE player_id = ? AND place_id = ?"
    return int(sql.value(db, query, player_id, place_id))


def unfinished_of_channel(db: Db, place_id: int) -> Import | None:
    """Return the place's import of a channel that is being read, or awaits its admin."""
    source = """imports WHERE place_id = ? AND channel_id IS NOT NULL
        AND state IN ('reading', 'failed', 'draft') ORDER BY id DESC"""
    return sql.first(db, Import, source, place_id)


def add_page(db: Db, found: Import, last_message_id: int, page: str, messages: int) -> None:
    """Store what some of a channel's messages held, unless a try before a crash has."""
    row = (found.id, last_message_id, found.place_id, page)
    if db.execute("INSERT OR IGNORE INTO import_pages VALUES (?, ?, ?, ?)", row).rowcount:
        update(db, found.id, messages_read=found.messages_read + messages)


def pages_after(db: Db, import_id: int, message_id: int, limit: int) -> dict[int, str]:
    query = """SELECT message_id, found FROM import_pages WHERE import_id = ? AND message_id > ?
        ORDER BY message_id LIMIT ?"""
    return dict(db.execute(query, (import_id, message_id, limit)))


def delete_some(db: Db, table: str, import_id: int, limit: int) -> bool:
    """Delete some of an import's pages or entries. Return False if none were left."""
    statement = f"""DELETE FROM {table}
        WHERE rowid IN (SELECT rowid FROM {table} WHERE import_id = ? LIMIT ?)"""
    return bool(db.execute(statement, (import_id, limit)).rowcount)
