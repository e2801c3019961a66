"""Storing servers' own words. A list is one text, with spaces around each word."""

import hashlib
from collections.abc import Mapping, Sequence

from bot.core.storage import Db, sql


def add(
    db: Db, place_id: int, words: Sequence[str], meanings: Mapping[str, str], language: str
) -> str:
    """Store a list unless the place has the same one, and return its key."""
    text = f" {' '.join(words)} "
    definitions = "".join(f"\n{word}\t{meaning}" for word, meaning in meanings.items())
    key = f"{place_id}:{hashlib.sha256((text + definitions).encode()).hexdigest()[:16]}"
    key += "" if language == "en" else f":{language}"
    db.execute(
        "INSERT OR IGNORE INTO word_lists VALUES (?, ?, ?, ?)", (key, place_id, text, definitions)
    )
    return key


def meaning(db: Db, key: str, word: str) -> str | None:
    query = """SELECT substr(definitions, instr(definitions, ?2) + length(?2), 300) FROM word_lists
        WHERE key = ?1 AND instr(definitions, ?2)"""
    found: str | None = sql.value(db, query, key, f"\n{word}\t")
    return found and found.partition("\n")[0]


def meanings(db: Db, key: str) -> dict[str, str]:
    definitions = sql.value(db, "SELECT definitions FROM word_lists WHERE key = ?", key) or ""
    return dict(line.split("\t") for line in definitions.split("\n")[1:])


def language_of(key: str) -> str:
    """Return the code of a list's language, which its key ends with unless it is English."""
    parts = key.split(":")
    return parts[2] if len(parts) > 2 else "en"


def text(db: Db, key: str) -> str:
    """Return a list's words as one text, which is empty once the list has been dropped."""
    return sql.value(db, "SELECT words FROM word_lists WHERE key = ?", key) or ""


def exists(db: Db, key: str) -> bool:
    return sql.exists(db, "SELECT 1 FROM word_lists WHERE key = ?", key)


def has(db: Db, key: str, word: str) -> bool:
    query = "SELECT instr(words, ?) FROM word_lists WHERE key = ?"
    return sql.exists(db, query, f" {word} ", key)
