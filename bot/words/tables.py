"""This module finds a table's heading, and the columns that hold its words and their meanings."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from bot.words import cells
from bot.words.cells import IsWord, ParsedFile, WordEntry, as_label, clean, is_data_value, mostly

MAX_COLUMNS = 50  # a row with more cells is just a long line of words


def split_rows(lines: list[str]) -> list[list[str]]:
    """Split each line into cells, at the delimiter that is on the most lines."""
    text = "\n".join(lines)
    counts = {c: sum(c in line for line in lines) for c in cells.DELIMITERS if c in text}
    if not counts:
        return [[line] for line in lines]
    # On a tie a tab wins, and then the first to appear: a later one is punctuation inside a cell.
    delimiter = max(counts, key=lambda c: (counts[c], c == "\t", -text.index(c)))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return list(reader)
    except csv.Error:  # there is a stray quotation mark, so treat them all as ordinary text
        return [line.split(delimiter) for line in lines]


def parse_table(rows: list[list[str]], is_word: IsWord) -> ParsedFile:
    """Return a table's entries, going by its heading if one of its first 20 rows is a heading."""
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    footer = [join_cells(rows.pop())] if len(rows) > 1 and _is_total(rows[-1]) else []
    top = rows[:20]
    # The search below examines every one of these cells.
    cells.list_or_refuse(chain.from_iterable(top))
    one_column = all(len(row) == 1 for row in top)
    for index, row in enumerate(top):
        column = _word_column(row, rows[index + 1 : index + 51], is_word)
        if column is not None:
            entries, skipped = _parse_with_heading(row, column, rows[index + 1 :], is_word)
            return ParsedFile(entries, [*map(join_cells, top[: index + 1]), *skipped, *footer])
        has_word = any(is_word(clean(cell)) for cell in row)
        is_title = any(map(_is_all_labels, top[index + 1 : index + 4]))
        if has_word and not is_title and (one_column or len(_filled(row)) > 1):
            break  # the words have begun, so there is no heading
    entries, skipped = _parse_without_heading(rows, is_word)
    return ParsedFile(entries, skipped + footer)


def _parse_with_heading(
    heading: list[str], word_column: int, rows: list[list[str]], is_word: IsWord
) -> ParsedFile:
    """Return the entries in the rows below a heading, skipping any repeats of the heading."""
    if len(_filled(heading)) == 1:  # a lone label is a title, and says nothing about columns
        return _parse_without_heading(rows, is_word)
    last = len(heading) - 1
    meaning_column = cells.find_label(heading, (*cells.MEANING_LABELS, "back"))
    repeats = [join_cells(row) for row in rows if row == heading]
    rows = [row for row in rows if row != heading]
    if meaning_column == last:  # rejoin a meaning that was split at its own unquoted commas
        rows = [[*row[:last], ", ".join(_filled(row[last:]))] for row in rows]
    entries, skipped = take_columns(rows, word_column, meaning_column)
    return ParsedFile(entries, repeats + skipped)


def _word_column(row: list[str], below: list[list[str]], is_word: IsWord) -> int | None:
    """Return the column of words if this row is a heading, or None if it isn't."""
    if (column := cells.find_label(row, cells.WORD_LABELS)) is not None:
        return column if _is_heading(row, column, below, is_word) else None
    if len(row) == 2 and below:
        labels = tuple(map(as_label, row))
        # Flashcards have a front and a back.
        if labels[1] in cells.UNAMBIGUOUS_MEANING_LABELS or labels == ("front", "back"):
            return 0
    return None


def _is_all_labels(row: list[str]) -> bool:
    """Return whether the row has `word` or `term`, and otherwise only known labels."""
    labels = {as_label(cell) for cell in row if cell}
    return len(labels) > 1 and labels.difference(cells.NON_WORD_LABELS) in ({"word"}, {"term"})


def _is_heading(row: list[str], column: int, below: list[list[str]], is_word: IsWord) -> bool:
    """Return whether a row that has a label for words in this column is really a heading.

    The label alone doesn't settle it, because WORDS can be a word to play like any other.
    """
    label, others = row[column], _filled(row[:column] + row[column + 1 :])
    known_labels = {*cells.NON_WORD_LABELS, *cells.WORD_LABELS, "#"}
    are_labels = [as_label(other) in known_labels for other in others]
    common, playable = as_label(label) in cells.LIKELY_HEADINGS, is_word(clean(label))
    if not below:
        return all(are_labels) if others else not playable
    differs_in_case = not label.islower() and all(_cell(later, column).islower() for later in below)
    if not others:
        return common or differs_in_case or not playable
    if differs_in_case or all(are_labels) or as_label(label) == "word" or (common and not playable):
        return True
    if (any(are_labels) or (common and column == 0)) and not all(map(is_word, others)):
        return True
    # In a plain grid of words, the other columns would hold words too.
    rest = [cell for later in below for cell in later[:column] + later[column + 1 :]]
    is_grid = mostly(lambda cell: clean(cell).isalpha() and not is_data_value(cell), rest)
    return bool(rest) and not is_grid


def _parse_without_heading(rows: list[list[str]], is_word: IsWord) -> ParsedFile:
    """Return every cell as an entry, except for columns of numbers and one column of meanings."""
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        return ParsedFile(cells.as_entries(cell for row in rows for cell in row if cell), [])
    columns = list(zip_longest(*rows[: cells.SAMPLE_ROWS], fillvalue=""))
    numeric = {i for i, column in enumerate(columns) if len(columns) > 1 and _are_numbers(column)}
    # Text at the top of a column of numbers is a heading, in labels that we don't know.
    has_heading = any(columns[i][0] and not is_data_value(columns[i][0]) for i in numeric)
    heading, rows = ([join_cells(rows[0])], rows[1:]) if has_heading else ([], rows)
    texts = [i for i, column in enumerate(columns) if i not in numeric and any(column)]
    phrases = [i for i in texts[1:] if _are_phrases(columns[i], is_word)]
    has_meanings = phrases and mostly(lambda cell: " " not in clean(cell), columns[texts[0]])
    unused = set(range(MAX_COLUMNS)) - {texts[0], phrases[0]} if has_meanings else numeric
    ignored = (cell for row in rows for i, cell in enumerate(row) if cell and i in unused)
    ignored_text = [cell for cell in ignored if not is_data_value(cell)]
    if has_meanings:
        entries, skipped = take_columns(rows, texts[0], phrases[0])
        return ParsedFile(entries, heading + skipped + ignored_text)
    used = (cell for row in rows for i, cell in enumerate(row) if cell and i not in unused)
    pieces = chain.from_iterable(map(cells.DELIMITER.split, used))
    return ParsedFile(cells.as_entries(pieces), heading + ignored_text)


def _are_numbers(column: Sequence[str]) -> bool:
    """Return whether a column holds numbers or booleans, apart from a possible heading.

    FALSE is a word too, so booleans count only in a column that has no other words.
    """
    filled = _filled(column)
    body = filled[1:] or filled
    if sum(cell.lower() in cells.BOOLEANS for cell in filled) > 1:
        return all(map(is_data_value, body))
    return len(list(filter(cells.NUMBER.fullmatch, body))) > len(body) / 2


def _are_phrases(column: Sequence[str], is_word: IsWord) -> bool:
    """Return whether a column holds phrases. A single cell of playable words is not a phrase."""
    if len(column) == 1 and all(map(is_word, cells.list_or_refuse(column[0].split()))):
        return False
    return mostly(lambda cell: " " in clean(cell), column)


def take_columns(rows: list[list[str]], words: int, meanings: int | None) -> ParsedFile:
    """Return an entry for each row, from the columns with the indexes `words` and `meanings`.

    Rows that have no word are reported as skipped.
    """
    entries = [WordEntry(clean(_cell(row, words)), _cell(row, meanings)) for row in rows]
    skipped = [join_cells(row) for row in rows if any(row) and not _cell(row, words)]
    return ParsedFile(entries, skipped)


def join_cells(row: Iterable[str]) -> str:
    """Return a row as one line of text, for reporting that it was skipped."""
    return " ".join(_filled(row))


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def _is_total(row: list[str]) -> bool:
    filled = _filled(row)
    return filled[0].rstrip(":") in ("Total", "TOTAL", "Sum") and is_data_value(filled[-1])
