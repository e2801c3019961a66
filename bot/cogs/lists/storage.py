from typing import NamedTuple

import orjson

from bot.core.storage import Db, sql
from bot.core.storage.places import Place


class WordDraft(NamedTuple):
    """A stored file, without its bytes, which can be many."""

    id: int
    file_name: str
    list_name: str | None
    language: str


def add_draft(
    db: Db, place_id: int, content: bytes, *, file_name: str, list_name: str | None, language: str
) -> int:
    columns = {"file_name": file_name, "list_name": list_name, "language": language}
    return sql.insert(db, "word_drafts", place_id=place_id, content=content, **columns)


def get_draft(db: Db, place_id: int, draft_id: int) -> WordDraft | None:
    return sql.first(db, WordDraft, "word_drafts WHERE id = ? AND place_id = ?", draft_id, place_id)


def draft_content(db: Db, draft_id: int) -> bytes:
    found: bytes = sql.value(db, "SELECT content FROM word_drafts WHERE id = ?", draft_id)
    return found


def draft_ids(db: Db, place_id: int) -> list[int]:
    """Return the ids of a place's drafts, newest first."""
    query = "SELECT id FROM word_drafts WHERE place_id = ? ORDER BY id DESC"
    return sql.column(db, query, place_id)


def delete_draft(db: Db, place_id: int, draft_id: int) -> None:
    db.execute("DELETE FROM word_drafts WHERE id = ? AND place_id = ?", (draft_id, place_id))


def set_draft_language(db: Db, draft_id: int, language: str) -> None:
    sql.update(db, "word_drafts", draft_id, language=language)


def drop_unneeded(db: Db, place_id: int, needed: list[str]) -> bool:
    """Delete the lists that nothing draws on. Return whether games alone still keep any."""
    # A daily's list stays for good, since that daily can still be played and reviewed.
    replaced = """word_lists WHERE place_id = ?1 AND key NOT IN (
        SELECT word_list FROM places WHERE id = ?1
        UNION SELECT coalesce(previous_word_list, word_list) FROM places WHERE id = ?1
        UNION SELECT word_list FROM named_lists WHERE place_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM puzzles WHERE word_list = key AND word_list != 'answers')"""
    statement = f"""DELETE FROM {replaced} AND key NOT IN (
        SELECT word_list FROM contests WHERE place_id = ?1 AND closed_at IS NULL
        UNION SELECT value FROM json_each(?2)
        UNION SELECT word_list FROM games INDEXED BY games_open
            WHERE place_id = ?1 AND outcome IS NULL)"""
    db.execute(statement, (place_id, orjson.dumps(needed).decode()))
    return sql.exists(db, f"SELECT 1 FROM {replaced}", place_id)


def previous_answers(db: Db, place_id: int) -> str | None:
    key: str | None = sql.value(db, "SELECT previous_word_list FROM places WHERE id = ?", place_id)
    return key


def set_answers(db: Db, place: Place, key: str) -> None:
    sql.upsert(db, "places", place.id, word_list=key, previous_word_list=place.word_list)
