"""What one cell of a word file is: a heading, a figure, or a word with its wrapping."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

# Headings that name the column of words, the likeliest first.
WORD_LABELS = (
    "word", "lemma", "solution", "term", "answer", "secret", "palabra", "wort", "mot", "palavra",
    "woord", "słowo", "ord", "kelime", "слово", "words", "solutions", "terms", "answers", "secrets",
    "vocabulary", "guesses",
)  # fmt: skip
# Those that are likelier to be a heading than a word, even with nothing else to go by.
USUAL_HEADINGS = {"word", "words", "answer", "answers", "secret", "secrets", "guesses", "palabra"}
SURE_MEANING_LABELS = ("definition", "definitions", "meaning", "description", "translation")
MEANING_LABELS = (*SURE_MEANING_LABELS, "gloss", "clue", "hint")
OTHER_LABELS = (
    *MEANING_LABELS, "id", "rank", "count", "frequency", "level", "used", "date", "day", "notes",
    "note", "category", "topic", "length", "number",
)  # fmt: skip
SAMPLE = 500  # rows, from which a column's kind is judged
DELIMITERS = ",\t;|"
DELIMITER = re.compile(f"[{DELIMITERS}]")
FLAGS = {"true", "false", "yes", "no"}
NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*|NaN|n/a|N/A|-?inf|-?Infinity|#[A-Z/0]+[!?]?")
MARKER = re.compile(r"^(?:(?:[-*•]|\d+[.):]?|[a-z][.)])\s+|\d+[.)](?=[^\W\d]))")
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_WRAPPING = "\"'‘’“”[]. \t\n"
IsWord = Callable[[str], bool]


class WordEntry(NamedTuple):
    text: str
    meaning: str = ""


class Layout(NamedTuple):
    entries: list[WordEntry]
    passed_over: list[str]  # headings, comments, totals and names


def labelled(cells: Sequence[str], labels: Sequence[str]) -> int | None:
    found = [as_label(cell) for cell in cells]
    return next((found.index(label) for label in labels if label in found), None)


def as_label(cell: str) -> str:
    return bare(cell).rstrip(":").lower()


def bare(cell: str) -> str:
    if cell.isalpha():  # nearly every one
        return cell
    return _PART_OF_SPEECH.sub("", MARKER.sub("", cell.strip())).strip(_WRAPPING)


def is_figure(cell: str) -> bool:
    return cell.lower() in FLAGS or NUMBER.fullmatch(cell) is not None


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:SAMPLE] if cell]
    return bool(filled) and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)
