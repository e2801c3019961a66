"""Whether a cell of a word file is a heading, a number or a word."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from babel import Locale

from bot.engine import LANGUAGES
from bot.sheets.opening import DELIMITERS

# A label is the text of one cell in a heading. These name the column of words, likeliest first.
WORD_LABELS = (
    "word", "lemma", "solution", "term", "answer", "secret", "palabra", "wort", "mot", "palavra",
    "woord", "słowo", "ord", "kelime", "слово", "begriff", "término", "terme", "termo",
    "words", "solutions", "terms", "answers", "secrets",
    "vocabulary", "guesses",
)  # fmt: skip
# These are likelier to be a heading than a word to play, even with no other evidence.
LIKELY_HEADINGS = {"word", "words", "answer", "answers", "secret", "secrets", "guesses", "palabra"}
# One of these, over any column but the first, is enough to mark the row as a heading.
UNAMBIGUOUS_MEANING_LABELS = (
    "definition", "definitions", "meaning", "meanings", "description", "translation", "explanation",
    "definición", "significado", "traducción", "bedeutung", "erklärung", "übersetzung",
    "définition", "traduction", "definição", "tradução", "betekenis", "vertaling", "znaczenie",
    "definicja", "betydelse", "anlamı", "значение", "перевод", "значення", "переклад",
)  # fmt: skip
MEANING_LABELS = (*UNAMBIGUOUS_MEANING_LABELS, "gloss", "clue", "hint", "back")
NON_WORD_LABELS = (
    *MEANING_LABELS, "id", "rank", "count", "frequency", "level", "used", "date", "day", "notes",
    "note", "category", "topic", "length", "number", "#",
)  # fmt: skip
KNOWN_LABELS = {*WORD_LABELS, *NON_WORD_LABELS, "front"}  # Flashcards have a front and a back.
SAMPLE_ROWS = 500  # how many rows are read to decide what a column holds
DELIMITER = re.compile(f"[{DELIMITERS}]")
BOOLEANS = {"true", "false", "yes", "no"}
NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*|NaN|n/a|N/A|-?inf|-?Infinity|#[A-Z/0]+[!?]?")
LIST_MARKER = re.compile(r"^(?:(?:[-*•]|\d+[.):]?|[a-z][.)])\s+|\d+[.)](?=[^\W\d]))")
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_SURROUNDING_PUNCTUATION = "\"'‘’“”[]. \t\n"

IsWord = Callable[[str], bool]  # tells whether a text is a word that can be played


def find_label(row: Sequence[str], labels: Sequence[str]) -> int | None:
    """Return the column of the first of `labels` that the row has."""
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


def language_named(cell: str) -> str | None:
    """Return the code of the language that a cell names, as `Spanish`, `Español` and `es` do."""
    return _language_codes().get(as_label(cell))


def playable_language(heading: str) -> str | None:
    return code if heading and (code := language_named(heading)) in LANGUAGES else None


@cache
def _language_codes() -> dict[str, str]:
    return {code: code for code in LANGUAGES} | {
        name.lower(): code
        for written_in in LANGUAGES
        for code, name in Locale(written_in).languages.items()
        if len(code) == 2  # Many rarer languages have names that are everyday words.
    }
