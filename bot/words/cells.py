"""This module tells whether a cell of a word file is a heading, a number or a word.

It also holds the types and the limit that the parsers in this package share.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from bot.errors import Refusal

T = TypeVar("T")

# A label is the text of one cell in a heading. These name the column of words, likeliest first.
WORD_LABELS = (
    "word", "lemma", "solution", "term", "answer", "secret", "palabra", "wort", "mot", "palavra",
    "woord", "słowo", "ord", "kelime", "слово", "words", "solutions", "terms", "answers", "secrets",
    "vocabulary", "guesses",
)  # fmt: skip
# These are likelier to be a heading than a word to play, even with no other evidence.
LIKELY_HEADINGS = {"word", "words", "answer", "answers", "secret", "secrets", "guesses", "palabra"}
# In a table of two columns, one of these over the second is enough to mark the row as a heading.
UNAMBIGUOUS_MEANING_LABELS = ("definition", "definitions", "meaning", "description", "translation")
MEANING_LABELS = (*UNAMBIGUOUS_MEANING_LABELS, "gloss", "clue", "hint")
NON_WORD_LABELS = (
    *MEANING_LABELS, "id", "rank", "count", "frequency", "level", "used", "date", "day", "notes",
    "note", "category", "topic", "length", "number",
)  # fmt: skip
# This is well above the limit on words, because a whole dictionary has words of every length.
MAX_ENTRIES = 250_000
SAMPLE_ROWS = 500  # how many rows are read to decide what a column holds
DELIMITERS = ",\t;|"
DELIMITER = re.compile(f"[{DELIMITERS}]")
BOOLEANS = {"true", "false", "yes", "no"}
NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*|NaN|n/a|N/A|-?inf|-?Infinity|#[A-Z/0]+[!?]?")
LIST_MARKER = re.compile(r"^(?:(?:[-*•]|\d+[.):]?|[a-z][.)])\s+|\d+[.)](?=[^\W\d]))")
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_SURROUNDING_PUNCTUATION = "\"'‘’“”[]. \t\n"

IsWord = Callable[[str], bool]  # tells whether a text is a word that can be played


class WordEntry(NamedTuple):
    """An entry is a text that may turn out to be a word, with its meaning if the file gives one."""

    text: str
    meaning: str = ""


class ParsedFile(NamedTuple):
    """A parsed file is the entries found in a word file, and the text that was skipped."""

    entries: list[WordEntry]
    skipped: list[str]  # headings, comments, totals and proper names


def list_or_refuse(items: Iterable[T]) -> list[T]:
    """Return the items as a list, or refuse the file as soon as they pass `MAX_ENTRIES`.

    Two megabytes can hold a million entries, and each costs far more to check than to count.
    """
    taken = list(islice(items, MAX_ENTRIES + 1))
    if len(taken) > MAX_ENTRIES:
        raise Refusal("That file has more than the limit of {most:,} entries.", most=MAX_ENTRIES)
    return taken


def as_entries(texts: Iterable[str]) -> list[WordEntry]:
    """Return an entry with no meaning for each text, once it has been cleaned."""
    return [WordEntry(clean(text)) for text in list_or_refuse(texts)]


def find_label(row: Sequence[str], labels: Sequence[str]) -> int | None:
    """Return the column of the first of `labels` that the row has, or None if it has none."""
    found = [as_label(cell) for cell in row]
    return next((found.index(label) for label in labels if label in found), None)


def as_label(cell: str) -> str:
    """Return the cell in the form in which it is compared with the known labels."""
    return clean(cell).rstrip(":").lower()


def clean(cell: str) -> str:
    """Remove a cell's list marker, part of speech and quotes, so `1. crane (n.)` gives `crane`."""
    if cell.isalpha():  # nearly every cell is, so skip the regular expressions
        return cell
    unmarked = LIST_MARKER.sub("", cell.strip())
    return _PART_OF_SPEECH.sub("", unmarked).strip(_SURROUNDING_PUNCTUATION)


def is_data_value(cell: str) -> bool:
    """Return whether the cell is a number, a date, a boolean or a spreadsheet's error value."""
    return cell.lower() in BOOLEANS or NUMBER.fullmatch(cell) is not None


def mostly(test: Callable[[str], object], column: Sequence[str]) -> bool:
    """Return whether at least half of the filled cells at the top of a column pass the test."""
    filled = [cell for cell in column[:SAMPLE_ROWS] if cell]
    return bool(filled) and len(list(filter(test, filled))) >= len(filled) / 2
