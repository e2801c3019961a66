"""This module stores drafts: uploaded word files that an admin hasn't yet saved or cancelled."""

from typing import NamedTuple

from bot.storage import Db, sql


class WordDraft(NamedTuple):
    """A word draft describes a stored file. Its bytes are read apart, as they can be many."""

    id: int
    file_name: str
    list_name: str | None
    language: str


def add(
    db: Db, place_id: int, content: bytes, *, file_name: str, list_name: str | None, language: str
) -> int:
    columns = {"file_name": file_name, "list_name": list_name, "language": language}
    return sql.insert(db, "word_drafts", place_id=place_id, content=content, **columns)


def get(db: Db, place_id: int, draft_id: int) -> WordDraft | None:
    return sql.first(db, WordDraft, "word_drafts WHERE id = ? AND place_id = ?", draft_id, place_id)


def content(db: Db, draft_id: int) -> bytes:
    found: bytes = sql.value(db, "SELECT content FROM word_drafts WHERE id = ?", draft_id)
    return found


def ids(db: Db, place_id: int) -> list[int]:
    """Return the ids of a place's drafts, newest first."""
    query = "SELECT id FROM word_drafts WHERE place_id = ? ORDER BY id DESC"
    return sql.column(db, query, place_id)


def delete(db: Db, place_id: int, draft_id: int) -> None:
    db.execute("DELETE FROM word_drafts WHERE id = ? AND place_id = ?", (draft_id, place_id))


def set_language(db: Db, draft_id: int, language: str) -> None:
    sql.update(db, "word_drafts", draft_id, language=language)
