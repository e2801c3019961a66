"""Whether a cell of a word file is a heading, a number, a date or a word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache

from babel import Locale

from bot.engine import LANGUAGES
from bot.sheets.dates import readings
from bot.sheets.opening import DELIMITERS

# A label is the text of one cell in a heading. These are "word" and "term" in other languages.
TRANSLATED_WORD_LABELS = (
    "palabra", "wort", "mot", "palavra", "woord", "słowo", "ord", "kelime", "слово",
    "begriff", "término", "terme", "termo",
)  # fmt: skip
# These name the column of words, likeliest first.
WORD_LABELS = (
    "word", "lemma", "solution", "term", "answer", "secret", *TRANSLATED_WORD_LABELS,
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
    "note", "category", "topic", "length", "number", "#", "weekday",
)  # fmt: skip
KNOWN_LABELS = {*WORD_LABELS, *NON_WORD_LABELS, "front"}  # Flashcards have a front and a back.
SAMPLE_ROWS = 500  # how many rows are read to decide what a column holds
DELIMITER = re.compile(f"[{DELIMITERS}]")
BOOLEANS = {"true", "false", "yes", "no"}
NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*|NaN|n/a|N/A|-?inf|-?Infinity|#[A-Z/0]+[!?]?")
# Without a heading that says so, these are likelier to be plain numbers than dates.
PLAIN_NUMBER = re.compile(r"\d{1,7}|\d+[.,]\d+|\d\d?-\d\d?|\d+(, [\d.]+)+|\d+( \d{1,3})+")
LEAP_DAY = date(2024, 2, 29)  # stands for today where it only matters whether a text is a date
LIST_MARKER = re.compile(r"^(?:(?:[-*•]|\d+[.):]?|[a-z][.)])\s+|\d+[.)](?=[^\W\d]))")
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_SURROUNDING_PUNCTUATION = "\"'‘’“”[]. \t\n"
# These hold an emoji or a Persian word together, and mean nothing after a plain letter.
_JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
_STRAY_JOINERS = re.compile(f"(?<![^\0-\u052f])[{_JOINERS}]+")
_WITHOUT_JOINERS = dict.fromkeys(map(ord, _JOINERS))
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # left in text that was saved from a terminal
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")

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
    if not cell.isascii():  # A word may have ligatures or wide letters.
        cell = unicodedata.normalize("NFKC", cell.translate(_WITHOUT_JOINERS))
    if cell.isalpha():  # nearly every cell is, so skip the regular expressions
        return cell
    unmarked = LIST_MARKER.sub("", cell.strip())
    return _PART_OF_SPEECH.sub("", unmarked).strip(_SURROUNDING_PUNCTUATION)


def without_invisible(text: str) -> str:
    """Remove colour codes and formatting characters, but not what holds an emoji together."""
    for character in set(text).difference(_JOINERS):
        if unicodedata.category(character) == "Cf":
            text = text.replace(character, "")
    return _STRAY_JOINERS.sub("", _COLOUR_CODE.sub("", text))


def has_combining_letters(text: str) -> bool:
    """Return whether the text relies on characters that join onto others.

    A tile holds one character, so it can't show Devanagari's vowel signs or Korean jamo.
    """
    counts = Counter(text)
    letters = sum(count for c, count in counts.items() if c.isalpha())
    joining = sum(count for c, count in counts.items() if _joins_on(c))
    return joining > letters / 20


def is_date(cell: str) -> bool:
    """Return whether the cell is a date that is not also a plain number."""
    return not PLAIN_NUMBER.fullmatch(cell) and any(readings(cell, LEAP_DAY))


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


def _joins_on(character: str) -> bool:
    """Return whether this is a combining mark or a jamo. An emoji's variation selector is not."""
    is_mark = unicodedata.category(character).startswith("M")
    return (is_mark and not "\ufe00" <= character <= "\ufe0f") or bool(_JAMO.match(character))


@cache
def _language_codes() -> dict[str, str]:
    return {code: code for code in LANGUAGES} | {
        name.lower(): code
        for written_in in LANGUAGES
        for code, name in Locale(written_in).languages.items()
        if len(code) == 2  # Many rarer languages have names that are everyday words.
    }
