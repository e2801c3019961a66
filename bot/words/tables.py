"""A table's heading, and a guess at which columns hold its words and meanings.

The guess can be a simple one, because an admin sees its result and can choose other columns.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from bot.engine import Language
from bot.sheets.dates import names_day_or_month
from bot.sheets.opening import Row, cell_at
from bot.words import cells
from bot.words.cells import IsWord, as_label, clean, find_label, is_data_value, mostly

MAX_COLUMNS = 50  # a row with more cells is just a long line of words


class Table(NamedTuple):
    """A parsed word file of any format. A plain list has one column."""

    rows: list[Row]
    skipped: list[str]  # headings, comments, totals and proper names
    heading: Sequence[str] = ()
    is_grid: bool = False  # whether every column seems to hold words to play


class Columns(NamedTuple):
    """Which parts of a table to read. Columns are counted from 0."""

    words: int | None  # None takes words from every column
    meanings: int | None = None
    skip_first_row: bool = False  # for a heading that wasn't recognised


class WordEntry(NamedTuple):
    """A text that may turn out to be a word, with any meaning that the file gives."""

    text: str
    meaning: str = ""


def one_column(texts: Iterable[str], skipped: Iterable[str] = ()) -> Table:
    return Table([[text] for text in texts], list(skipped))


def parse_table(rows: list[Row], is_word: IsWord, *, may_be_grid: bool = True) -> Table:
    """Return the rows as a table, with its titles, its heading and any total set apart."""
    for index, row in enumerate(rows):  # in place, as a copy would double the memory
        rows[index] = [*map(str.strip, row)]
    rows = list(filter(any, rows))
    footer = [rows.pop()] if len(rows) > 1 and _is_total(rows[-1]) else []
    start = _first_row_of_words(rows, is_word)
    above, rows = rows[:start], rows[start:]
    # A lone label is a title, and says nothing about columns.
    heading = above[-1] if above and len(_filled(above[-1])) > 1 else []
    repeats = [row for row in rows if row == heading]
    skipped = [join_cells(row) for row in (*above, *repeats, *footer)]
    if heading:
        rows = [row for row in rows if row != heading]
        return Table(_rejoin_last_cell(rows, len(heading)), skipped, heading)
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        return one_column(filter(None, chain.from_iterable(rows)), skipped)
    if may_be_grid and _is_grid(rows, is_word):
        return Table(rows, skipped, is_grid=True)
    width = min((len(row) for row in rows if len(row) > 1), default=1)
    return Table(_rejoin_last_cell(rows, width), skipped)


def guess_columns(table: Table, is_word: IsWord, language: Language) -> Columns:
    if table.is_grid:
        return Columns(None)
    texts, heading = text_columns(table.rows), table.heading[:MAX_COLUMNS]
    meanings = find_label(heading, cells.MEANING_LABELS)
    words = labelled_word_column(heading, language)
    dated = any(mostly(cells.is_date, column) for column in sample_columns(table.rows).values())
    useful = {i: column for i, column in texts.items() if not is_bookkeeping(column, dated=dated)}
    if words is None:
        texts = useful or texts
        candidates = [index for index in texts if index != meanings] or list(texts) or [0]
        playable = (i for i in candidates if mostly(is_word, [*map(clean, texts.get(i, ()))]))
        words = next(playable, candidates[0])
    if meanings is None or meanings == words:
        others = [
            index
            for index in useful
            if index != words and as_label(cell_at(heading, index)) not in cells.KNOWN_LABELS
        ]
        translations = [index for index in others if cells.language_named(cell_at(heading, index))]
        # Of several columns, the one with the most text is likeliest to explain the words.
        meanings = max(translations or others, key=lambda i: len("".join(texts[i])), default=None)
    return Columns(words, meanings)


def is_bookkeeping(column: Sequence[str], *, dated: bool) -> bool:
    """Return whether a column has dates, or the weekdays or months that go with a table's dates.

    Where there are no dates, `Monday` may well be what `lunes` means.
    """
    return mostly(cells.is_date, column) or (
        dated and all(map(names_day_or_month, column[1:] or column))
    )


def labelled_word_column(heading: Sequence[str], language: Language) -> int | None:
    """Return the column that is headed as the words, or else with their language's name."""
    if (column := find_label(heading, cells.WORD_LABELS)) is not None:
        return column
    named = (i for i, cell in enumerate(heading) if cells.language_named(cell) == language.code)
    return next(named, None)


def take_entries(table: Table, columns: Columns) -> tuple[list[WordEntry], list[str]]:
    """Return the entries in the chosen columns, and the text that was skipped."""
    rows, skipped = table.rows, list(table.skipped)
    if columns.skip_first_row and rows:
        skipped.append(join_cells(rows[0]))
        rows = rows[1:]
    chosen = list(text_columns(rows)) if columns.words is None else [columns.words]
    if columns.words is not None:
        skipped += [join_cells(row) for row in rows if any(row) and not cell_at(row, columns.words)]
    if columns.words is not None and (table.heading or columns.meanings is not None):
        pairs = ((cell_at(row, columns.words), cell_at(row, columns.meanings)) for row in rows)
        return [WordEntry(clean(word), meaning) for word, meaning in pairs], skipped
    texts = (cell for row in rows for index, cell in enumerate(row) if cell and index in chosen)
    pieces = chain.from_iterable(map(cells.DELIMITER.split, texts))
    return [WordEntry(clean(piece)) for piece in pieces], skipped


def sample_columns(rows: list[Row]) -> dict[int, list[str]]:
    """Return the filled cells at the top of each column that has any, by the column's index."""
    top = (row[:MAX_COLUMNS] for row in rows[: cells.SAMPLE_ROWS])
    columns = map(_filled, zip_longest(*top, fillvalue=""))
    return {index: column for index, column in enumerate(columns) if column}


def text_columns(rows: list[Row]) -> dict[int, list[str]]:
    """Return the same as `sample_columns`, without the columns of numbers beside the others."""
    columns = sample_columns(rows)
    if len(columns) == 1:
        return columns
    return {index: column for index, column in columns.items() if not _are_numbers(column)}


def join_cells(row: Iterable[str]) -> str:
    return " ".join(_filled(row))


def _first_row_of_words(rows: list[Row], is_word: IsWord) -> int:
    """Return the index of the row below the heading, or 0 if none of the first 20 is a heading."""
    top = rows[:20]
    is_list = all(len(row) == 1 for row in top)
    for index, row in enumerate(top):
        if not _is_all_labels(row) and any(map(_is_all_labels, top[index + 1 : index + 4])):
            continue  # this is a title above the heading
        if _is_heading(row, rows[index + 1 : index + 51], is_word):
            return index + 1
        has_word = any(is_word(clean(cell)) for cell in row)
        if has_word and (is_list or len(_filled(row)) > 1):
            break  # the words have begun, so there is no heading
    return 0


def _is_heading(row: Row, below: list[Row], is_word: IsWord) -> bool:
    """Return whether a row is a heading.

    A label alone doesn't settle it, because WORDS can be a word to play like any other.
    """
    if len(filled := _filled(row)) > MAX_COLUMNS:
        return False
    if len(filled) > 1 and below and _labels_several_columns(row, below):
        return True
    if (column := find_label(row, cells.WORD_LABELS)) is None:
        return _is_title(row, below)
    label = row[column]
    if not below:
        if len(filled) == 1:
            return not is_word(clean(label))
        return _has_only_labels(filled) or _is_all_labels(row)
    if not label.islower() and all(cell_at(later, column).islower() for later in below):
        return True
    if len(filled) == 1:
        return as_label(label) in cells.LIKELY_HEADINGS or not is_word(clean(label))
    return as_label(label) == "word" or (label == filled[0] and not all(map(is_word, filled)))


def _is_title(row: Row, below: list[Row]) -> bool:
    """Return whether a row is one capitalised cell, over lower-case words that have meanings."""
    is_lone = len(below) > 1 and _filled(row) == row[:1] and row[0][0].isupper()
    return is_lone and all(later[0].islower() and len(_filled(later)) > 1 for later in below)


def _labels_several_columns(row: Row, below: list[Row]) -> bool:
    """Return whether a row of several cells is a heading, even if it has no label for words."""
    filled = _filled(row)
    return (
        _has_only_labels(filled)
        or find_label(filled[1:], cells.UNAMBIGUOUS_MEANING_LABELS) is not None
        or any(_heads_numbers(cell, index, below) for index, cell in enumerate(row[:MAX_COLUMNS]))
    )


def _has_only_labels(filled: Row) -> bool:
    return all(as_label(c) in cells.KNOWN_LABELS or cells.language_named(c) for c in filled)


def _heads_numbers(cell: str, column: int, below: list[Row]) -> bool:
    """Return whether a cell is text above a column of numbers or dates, and so an unknown label."""
    under = [cell_at(row, column) for row in below]
    if not cell or is_data_value(cell) or cells.is_date(cell):
        return False
    return _are_numbers([cell, *under]) or (cell.isalpha() and mostly(cells.is_date, under))


def _is_all_labels(row: Row) -> bool:
    """Return whether the row has `word`, `term` or languages, and otherwise only known labels."""
    if not 1 < len(filled := _filled(row)) <= MAX_COLUMNS:
        return False
    first, second = map(as_label, filled[:2])
    if first in ("word", "term", *cells.TRANSLATED_WORD_LABELS) and second in cells.MEANING_LABELS:
        return True  # whatever the other columns are called
    labels = set(map(as_label, filled)).difference(cells.NON_WORD_LABELS)
    are_languages = len(labels) > 1 and all(map(cells.language_named, labels))
    return are_languages or labels in ({"word"}, {"term"})


def _is_grid(rows: list[Row], is_word: IsWord) -> bool:
    """Return whether a table without a heading seems to have words to play in every column."""
    rows = [row for row in rows[: cells.SAMPLE_ROWS] if len(_filled(row)) > 1]
    columns = list(text_columns(rows).values())
    if len(columns) < 2 or any(mostly(cells.is_date, column) for column in columns):
        return False
    if len(rows) == 1:  # This is a line of words, unless it is one word and a phrase.
        second = clean(columns[1][0]).split()
        return len(columns) > 2 or len(second) < 2 or all(map(is_word, second))
    texts = [clean(cell) for column in columns for cell in column]
    words = [text for text in texts if text.isalpha()]
    of_one_length = max(Counter(map(len, words)).values(), default=0)
    # Translations and parts of speech fill few columns, and the latter repeat.
    is_wide = len(columns) > 3 and len(set(words)) > 0.9 * len(texts)
    return is_wide or of_one_length > 0.75 * len(texts)


def _are_numbers(column: Sequence[str]) -> bool:
    """Return whether a column holds numbers or booleans, apart from a possible heading.

    FALSE is a word too, so booleans count only in a column that has no other words.
    """
    filled = _filled(column)
    body = filled[1:] or filled
    if sum(cell.lower() in cells.BOOLEANS for cell in filled) > 1:
        return all(map(is_data_value, body))
    return len(list(filter(cells.NUMBER.fullmatch, body))) > len(body) / 2


def _rejoin_last_cell(rows: list[Row], width: int) -> list[Row]:
    """Return rows of `width` cells at most, as a longer one has a meaning with unquoted commas."""
    last = width - 1
    return [[*r[:last], ", ".join(_filled(r[last:]))] if len(r) > width else r for r in rows]


def _filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def _is_total(row: Row) -> bool:
    filled = _filled(row)
    return filled[0].rstrip(":") in ("Total", "TOTAL", "Sum") and is_data_value(filled[-1])
