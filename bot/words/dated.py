"""This module reads a sheet that has a column of dates beside its words."""

import io
import re
from collections.abc import Iterable
from datetime import date
from itertools import islice, pairwise
from typing import NamedTuple

from bot.engine import USUAL_LENGTH, Language
from bot.words import cells, layouts, normalising, reader, spreadsheets, tables
from bot.words.dates import parse_day
from bot.words.tables import Row, cell_at

MAX_ROWS = 1_000

_DATE_LABELS = (
    "date", "day", "when", "fecha", "día", "datum", "tag", "jour", "data", "dia", "dag", "dzień",
    "tarih", "gün", "дата", "день",
)  # fmt: skip
# Without a heading that says so, these are likelier to be plain numbers than dates.
_PLAIN_NUMBER = re.compile(r"\d{1,7}|\d+[.,]\d+|\d\d?-\d\d?")
_DOTTED = re.compile(r"\b\d\d?\. ?\d\d?\b")  # Whoever writes dots puts the day first.
_LONE_YEAR = re.compile(r"20\d\d\b")
_LINE_SEPARATORS = " :=–—-,"
_MAX_DATE_WORDS = 6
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


def read(
    content: bytes, name: str, language: Language, today: date, day_first: bool | None
) -> DatedSheet | None:
    """Return a file's rows with their dates, or None if it has no column of dates.

    Every row below the heading is returned, even one that can't be used, so that it can be named.
    """
    rows = [_join_year(row) for row in islice(_rows(content, name, language), MAX_ROWS + 20)]
    if all(len(list(filter(None, row))) <= 1 for row in rows):
        rows = [_split_line(tables.join_cells(row), today) for row in rows]
    if (date_column := _date_column(rows, today)) is None:
        return None

    def is_word(text: str) -> bool:
        word = language.fold(cells.clean(text[:_SHOWN_LENGTH]))
        return len(word) == USUAL_LENGTH and language.is_letters(word)

    start = next(n for n, row in enumerate(rows) if _is_date(cell_at(row, date_column), today))
    heading = next((row for row in reversed(rows[:start]) if _has_labels(row)), [])
    others = [
        ["" if n == date_column else cell for n, cell in enumerate(row)] for row in rows[start:]
    ]
    labels = ["" if n == date_column else cell for n, cell in enumerate(heading)]
    word_column, meaning_column = _word_columns(others, labels, is_word, language)
    # A row above the first date is a title, unless it has a word whose date couldn't be read.
    body = [
        row
        for n, row in enumerate(rows)
        if row != heading and (n >= start or (len(row) > 1 and is_word(cell_at(row, word_column))))
    ]
    if len(body) > MAX_ROWS:
        return DatedSheet([], too_long=True)
    written = [cell_at(row, date_column) for row in body]
    ambiguous = None
    if day_first is None:
        day_first, ambiguous = _guess_order(written, today)
    found = [
        DatedRow(
            reader.one_line(text, _SHOWN_LENGTH),
            parse_day(text, day_first=day_first, today=today),
            language.fold(reader.one_line(cells.clean(cell_at(row, word_column)), _SHOWN_LENGTH)),
            reader.one_line(cell_at(row, meaning_column), reader.MAX_MEANING_LENGTH),
        )
        for text, row in zip(written, body, strict=True)
    ]
    return DatedSheet(found, ambiguous)


def _rows(content: bytes, name: str, language: Language) -> Iterable[Row]:
    """Return a file's rows that aren't empty or comments, with their cells trimmed."""
    rows: Iterable[Row]
    if content.startswith(spreadsheets.ZIP_SIGNATURE):
        sheet = spreadsheets.rows(io.BytesIO(content), name, reader.MAX_UNPACKED_MB)
        rows = (
            [cell.strip() and normalising.normalise(cell, name) for cell in row] for row in sheet
        )
    else:
        text, _encoding = reader.decode(content, name, language)
        if text.lstrip().startswith(("[", "{")):
            table = layouts.parse(text, name, str.isalpha)
            rows = [list(table.heading), *table.rows]
        else:
            lines = (line for line in text.splitlines() if not layouts.COMMENT.match(line))
            rows = tables.split_rows(list(islice(filter(str.strip, lines), 4 * MAX_ROWS)))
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


def _split_line(line: str, today: date) -> Row:
    """Split a line such as `31 October: ghost` or `ghost 31/10` into date, word and meaning."""
    parts = line.removeprefix("- ").split()
    for count in range(min(_MAX_DATE_WORDS, len(parts) - 1), 0, -1):
        for day, rest in ((parts[:count], parts[count:]), (parts[-count:], parts[:-count])):
            written = " ".join(day).strip(_LINE_SEPARATORS)
            if _is_date(written, today):
                word, _space, meaning = " ".join(rest).strip(_LINE_SEPARATORS).partition(" ")
                return [written, word.strip(_LINE_SEPARATORS), meaning.strip(_LINE_SEPARATORS)]
    return [line]


def _date_column(rows: list[Row], today: date) -> int | None:
    """Return the column that is mostly dates. Of several, it is the one with most days to come."""
    candidates = {}
    for column, texts in tables.sample_columns(rows).items():
        is_labelled = any(cells.as_label(text) in _DATE_LABELS for text in texts[:20])
        days = [
            parse_day(text, day_first=True, today=today)
            or parse_day(text, day_first=False, today=today)
            for text in texts
            if is_labelled or not _PLAIN_NUMBER.fullmatch(text)
        ]
        found = [day for day in days if day]
        if found and (is_labelled or 2 * len(found) >= len(texts)):
            candidates[column] = (sum(day > today for day in found), is_labelled)
    return max(candidates, key=candidates.__getitem__, default=None)


def _word_columns(
    rows: list[Row], heading: Row, is_word: cells.IsWord, language: Language
) -> tuple[int | None, int | None]:
    """Return the columns of the words and of their meanings, in rows that have lost their dates."""
    texts = tables.text_columns(rows)
    words = tables.labelled_word_column(heading, language)
    if words is None:
        words = max(texts, key=lambda column: sum(map(is_word, texts[column])), default=None)
    meanings = cells.find_label(heading, cells.MEANING_LABELS)
    if meanings is None and words is not None and not heading:
        meanings = next((column for column in texts if column > words), None)
    return words, meanings


def _guess_order(written: list[str], today: date) -> tuple[bool, str | None]:
    """Return whether the day comes first, and a date to ask about if nothing settles that."""
    readings = [
        (
            text,
            parse_day(text, day_first=True, today=today),
            parse_day(text, day_first=False, today=today),
        )
        for text in written
    ]
    day_first = any(a and (not b or _DOTTED.match(text)) for text, a, b in readings)
    month_first = any(b and not a for _text, a, b in readings)
    ambiguous = next((text for text, a, b in readings if a != b and ((a and b) or day_first)), None)
    return day_first, ambiguous if day_first == month_first else None


def _is_date(text: str, today: date) -> bool:
    return any(parse_day(text, day_first=order, today=today) for order in (True, False))


def _has_labels(row: Row) -> bool:
    return len(row) > 1 and any(
        cells.as_label(cell) in (*_DATE_LABELS, *cells.KNOWN_LABELS) for cell in row
    )
