"""Sheets that have a column of dates beside their words."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import dropwhile, islice, pairwise, takewhile
from typing import NamedTuple

from bot.engine import MODES, USUAL_LENGTH, Language
from bot.sheets.dates import guess_order, parse_day, readings
from bot.sheets.opening import Row, cell_at, split_rows
from bot.words import articles, builtin, cells, layouts, reader, tables
from bot.words.lines import split_dated
from bot.words.source import Source, open_source

MAX_ROWS = 1_000

_DATE_LABELS = (
    "date", "day", "when", "fecha", "día", "datum", "tag", "jour", "data", "dia", "dag", "dzień",
    "tarih", "gün", "дата", "день",
)  # fmt: skip
_LONE_YEAR = re.compile(r"20\d\d\b")
_NUMBERED = re.compile(r"(?:day )?(\d+)[.):]? \(?(?=[^\W\d]+\.? \d\d?\b)", re.IGNORECASE)
_SHOWN_LENGTH = 30


class DatedRow(NamedTuple):
    written_date: str
    day: date | None  # None if it couldn't be read
    word: str  # as it is played, or as it was written if it can't be
    meaning: str


class DatedSheet(NamedTuple):
    rows: list[DatedRow]
    # This is a date whose day and month could be either way round, if nothing settles that.
    ambiguous: str | None = None
    too_long: bool = False
    other_words: str = ""  # the start of a column that has words too, but isn't read
    language: str | None = None  # the code of the one that the words' heading names
    sheet_count: int = 0


def read(
    content: bytes, name: str, language: Language, today: date, day_first: bool | None
) -> DatedSheet | None:
    """Return a file's rows with their dates, or None if it has no column of dates.

    Every row below the heading is returned, even one that can't be used, so that it can be named.
    """
    source = open_source(content, name, language)
    rows = [_join_year(row) for row in islice(_rows(source, name), MAX_ROWS + 20)]
    rows, date_column = _find_dates(rows, today)
    if date_column is None:
        return None
    top = takewhile(lambda row: not _as_day(cell_at(row, date_column), today), rows)
    heading = next((row for row in reversed(list(top)) if _has_labels(row)), [])
    body = [row for row in rows[rows.index(heading) :] if row != heading] if heading else rows
    body = list(dropwhile(_is_title, body))
    if len(body) > MAX_ROWS:
        return DatedSheet([], too_long=True)
    written = [cell_at(row, date_column) for row in body]
    labels, *others = (
        ["" if n == date_column else cell for n, cell in enumerate(row)] for row in (heading, *body)
    )
    words, meanings, other_words = _word_columns(others, labels, language)
    ambiguous = None
    if day_first is None:
        day_first, ambiguous = guess_order(written, today)
    found = [
        DatedRow(
            reader.one_line(text, _SHOWN_LENGTH),
            parse_day(text, day_first=day_first, today=today),
            _as_word(cell_at(row, words), language),
            reader.one_line(cell_at(row, meanings), reader.MAX_MEANING_LENGTH),
        )
        for text, row in zip(written, body, strict=True)
    ]
    if source.sheet_count > 1 and not heading and all((r.day or date.min) < today for r in found):
        return None  # This is probably a cover sheet, and a list's preview says which is read.
    named = cells.playable_language(cell_at(labels, words))
    return DatedSheet(found, ambiguous, False, other_words, named, source.sheet_count)


def _rows(source: Source, name: str) -> Iterable[Row]:
    """Return a file's rows that aren't empty or comments, with their cells trimmed."""
    text, rows = source.text, source.rows
    lines = (line for line in text.splitlines() if not layouts.COMMENT.match(line))
    top = list(islice(filter(str.strip, lines), 4 * MAX_ROWS))
    if top and top[0].lstrip().startswith(("[", "{")):
        table = layouts.parse(text, name, str.isalpha)
        rows = [list(table.heading), *table.rows]
    elif top:
        rows = split_rows(top)
    trimmed = ([cell.strip() for cell in row[: tables.MAX_COLUMNS]] for row in rows)
    return filter(any, trimmed)


def _join_year(row: Row) -> Row:
    """Mend a date such as `October 31, 2026` that was split at its comma."""
    for n, (cell, following) in enumerate(pairwise(row)):
        if (
            _LONE_YEAR.match(following)
            and parse_day(f"{cell} {following[:4]}", day_first=True)
            and not cell.isdecimal()
        ):
            return [*row[:n], f"{cell}, {following}", *row[n + 2 :]]
    return row


def _find_dates(rows: list[Row], today: date) -> tuple[list[Row], int | None]:
    """Return the rows and their column of dates. A date may also be part of a line of text."""
    is_table = any(len(list(filter(None, row))) > 1 for row in rows)
    if is_table and (column := _date_column(rows, today)) is not None:
        return rows, column
    lines = [", ".join(filter(None, row)) for row in rows if not _has_labels(row)]
    numbers = [int(found[1][:4]) for line in lines if (found := _NUMBERED.match(line))]
    if numbers == list(range(1, len(numbers) + 1)):
        lines = [
            line[found.end() :] if (found := _NUMBERED.match(line)) else line for line in lines
        ]
    split = [split_dated(line, today) for line in lines]
    if _date_column(split, today) == 0:
        return split, 0
    # The heading promises dates, so the preview must say that they can't be read.
    if rows and cells.find_label(rows[0], cells.WORD_LABELS) is not None:
        column = cells.find_label(rows[0], _DATE_LABELS)
        texts = filter(None, (cell_at(row, column) for row in rows[1:]))
        if not all(text.isdecimal() for text in texts):
            return rows, column
    return rows, None


def _date_column(rows: list[Row], today: date) -> int | None:
    """Return the column that is mostly dates. Of several, it is the one with most days to come."""
    candidates = {}
    for column, texts in tables.sample_columns(rows).items():
        is_labelled = any(cells.as_label(text) in _DATE_LABELS for text in texts[:20])
        takes_numbers = is_labelled or _is_a_run_of_days(texts, today)
        dates = (text for text in texts if takes_numbers or not cells.PLAIN_NUMBER.fullmatch(text))
        found = [day for text in dates if (day := _as_day(text, today))]
        if found and (is_labelled or 2 * len(found) >= len(texts)):
            candidates[column] = (sum(day > today for day in found), is_labelled)
    return max(candidates, key=candidates.__getitem__, default=None)


def _is_a_run_of_days(texts: list[str], today: date) -> bool:
    """Return whether most of the texts, read as dates, come within a week of the one above."""
    for order in (True, False):
        days = [parse_day(text, day_first=order, today=today) for text in texts]
        steps = sum(0 < (b - a).days <= 7 for a, b in pairwise(days) if a and b)
        if steps and 2 * steps >= len(texts):
            return True
    return False


def _word_columns(
    rows: list[Row], heading: Row, language: Language
) -> tuple[int | None, int | None, str]:
    """Return the columns of the words and of their meanings, and the start of any other words."""
    texts = tables.text_columns(rows)
    known = builtin.dictionary(MODES["wordle"].variant(language))

    def is_word(text: str) -> bool:
        word = _as_word(text, language)
        return len(word) == USUAL_LENGTH and language.is_letters(word)

    def likelihood(column: int) -> tuple[bool, int, int]:
        label = cells.as_label(cell_at(heading, column)).split()
        return (
            not {*cells.WORD_LABELS, "wordle", "cinco"}.isdisjoint(label),
            sum(map(is_word, texts[column])),
            sum(_as_word(text, language) in known for text in texts[column]),
        )

    words = tables.labelled_word_column(heading, language)
    if words is None:
        words = max(texts, key=likelihood, default=None)
    meanings = cells.find_label(heading, cells.MEANING_LABELS)
    if meanings is None and words is not None and not heading:
        later = (n for n in texts if n > words and not tables.is_bookkeeping(texts[n], dated=True))
        meanings = next(later, None)
    others = (
        reader.one_line(", ".join(column[:3]), _SHOWN_LENGTH)
        for n, column in texts.items()
        if n not in (words, meanings)
        and cells.mostly(is_word, column)
        and not tables.is_bookkeeping(column, dated=True)
    )
    return words, meanings, next(others, "")


def _as_word(cell: str, language: Language) -> str:
    word = articles.remove(cells.clean(cell), [language.code])
    return language.fold(reader.one_line(word, _SHOWN_LENGTH))


def _as_day(text: str, today: date) -> date | None:
    return next(filter(None, readings(text, today)), None)


def _is_title(row: Row) -> bool:
    """Return whether a row is just a phrase, which can't be a word that lacks its date."""
    first, *others = filter(None, row)
    return not others and " " in first and not any(map(str.isdigit, first))


def _has_labels(row: Row) -> bool:
    return len(row) > 1 and any(
        cells.as_label(cell) in (*_DATE_LABELS, *cells.KNOWN_LABELS) for cell in row
    )
