"""Rows and columns: which row is the heading, and which columns hold words and meanings."""

import csv
import io
from collections.abc import Sequence
from itertools import zip_longest

from bot.words.cells import (
    DELIMITER,
    DELIMITERS,
    FLAGS,
    MEANING_LABELS,
    NUMBER,
    OTHER_LABELS,
    SAMPLE,
    SURE_MEANING_LABELS,
    USUAL_HEADINGS,
    WORD_LABELS,
    IsWord,
    Layout,
    WordEntry,
    as_label,
    bare,
    is_figure,
    labelled,
    mostly,
)

WIDEST_TABLE = 50  # columns, past which a row is only a long line of words


def split_rows(lines: list[str]) -> list[list[str]]:
    text = "\n".join(lines)
    lined = {mark: sum(mark in line for line in lines) for mark in DELIMITERS if mark in text}
    if not lined:
        return [[line] for line in lines]
    # Of two that are on as many lines, the later is punctuation inside a cell.
    delimiter = max(lined, key=lambda mark: (lined[mark], mark == "\t", -text.index(mark)))
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quotation mark, which then quotes nothing
        return [line.split(delimiter) for line in lines]


def read_table(rows: list[list[str]], is_word: IsWord) -> Layout:
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    footer = [_joined(rows.pop())] if _is_total(rows) else []
    top = rows[:20]
    one_column = all(len(row) == 1 for row in top)
    for index, row in enumerate(top):
        wanted = _headed_column(row, rows[index + 1 : index + 51], is_word)
        if wanted is not None:
            entries, passed_over = _under(row, wanted, rows[index + 1 :], is_word)
            return Layout(entries, [*map(_joined, top[: index + 1]), *passed_over, *footer])
        wordy = any(is_word(bare(cell)) for cell in row)
        title = any(map(_is_all_labels, top[index + 1 : index + 4]))
        if wordy and not title and (one_column or sum(map(bool, row)) > 1):
            break
    entries, passed_over = _unlabelled(rows, is_word)
    return Layout(entries, passed_over + footer)


def _under(heading: list[str], wanted: int, rows: list[list[str]], is_word: IsWord) -> Layout:
    if sum(map(bool, heading)) == 1:
        return _unlabelled(rows, is_word)
    last, meanings = len(heading) - 1, labelled(heading, (*MEANING_LABELS, "back"))
    again = [_joined(row) for row in rows if row == heading]
    rows = [row for row in rows if row != heading]
    if meanings == last:  # whose commas, if typed without quotes, began more cells
        rows = [[*row[:last], ", ".join(filter(None, row[last:]))] for row in rows]
    entries, passed_over = pick(rows, wanted, meanings)
    return Layout(entries, again + passed_over)


def _headed_column(row: list[str], below: list[list[str]], is_word: IsWord) -> int | None:
    """Where the words are, if this row is a heading."""
    if (wanted := labelled(row, WORD_LABELS)) is not None:
        return wanted if _is_heading(row, wanted, below, is_word) else None
    if len(row) == 2 and below:
        labels = tuple(map(as_label, row))
        if labels[1] in SURE_MEANING_LABELS or labels == ("front", "back"):  # or flashcards
            return 0
    return None


def _is_all_labels(row: list[str]) -> bool:
    labels = {as_label(cell) for cell in row if cell}
    return (
        len(labels) > 1
        and len(labels.difference(OTHER_LABELS)) == 1
        and bool(labels & {"word", "term"})
    )


def _is_heading(row: list[str], wanted: int, below: list[list[str]], is_word: IsWord) -> bool:
    """WORDS can be a word like any other, so a label alone doesn't settle it."""
    cell, others = row[wanted], [i for i, other in enumerate(row) if other and i != wanted]
    labels = [as_label(row[index]) in (*OTHER_LABELS, *WORD_LABELS, "#") for index in others]
    if not below:
        return all(labels) if others else not is_word(bare(cell))
    usual, playable = as_label(cell) in USUAL_HEADINGS, is_word(bare(cell))
    set_apart = not cell.islower() and all(_joined(r[wanted : wanted + 1]).islower() for r in below)
    if not others:
        return usual or set_apart or not playable
    if set_apart or all(labels) or as_label(cell) == "word" or (usual and not playable):
        return True
    if (any(labels) or (usual and not wanted)) and not all(is_word(row[i]) for i in others):
        return True
    cells = [cell for later in below for index, cell in enumerate(later) if index != wanted]
    return bool(cells) and not mostly(
        lambda cell: bare(cell).isalpha() and not is_figure(cell), cells
    )


def _unlabelled(rows: list[list[str]], is_word: IsWord) -> Layout:
    """Every cell is a word, but for columns of figures and one of meanings."""
    if max(map(len, rows), default=0) > WIDEST_TABLE:
        return Layout([WordEntry(bare(cell)) for row in rows for cell in row if cell], [])
    columns = list(zip_longest(*rows[:SAMPLE], fillvalue=""))
    figures = {i for i, column in enumerate(columns) if len(columns) > 1 and _are_figures(column)}
    titled = any(columns[index][0] and not is_figure(columns[index][0]) for index in figures)
    heading, rows = ([_joined(rows[0])], rows[1:]) if titled else ([], rows)
    texts = [index for index, column in enumerate(columns) if index not in figures and any(column)]
    phrases = [index for index in texts[1:] if _are_phrases(columns[index], is_word)]
    defined = phrases and mostly(lambda cell: " " not in bare(cell), columns[texts[0]])
    unread = set(range(WIDEST_TABLE)) - {texts[0], phrases[0]} if defined else figures
    cells = [(index, cell) for row in rows for index, cell in enumerate(row) if cell]
    strays = [cell for index, cell in cells if index in unread and not is_figure(cell)]
    if defined:
        entries, passed_over = pick(rows, texts[0], phrases[0])
        return Layout(entries, heading + passed_over + strays)
    pieces = (piece for i, cell in cells if i not in figures for piece in DELIMITER.split(cell))
    return Layout([WordEntry(bare(piece)) for piece in pieces], heading + strays)


def _are_figures(column: Sequence[str]) -> bool:
    """FALSE is a word too, unless its column has nothing but such flags."""
    filled = list(filter(None, column))
    body = filled[1:] or filled
    if sum(cell.lower() in FLAGS for cell in filled) > 1:
        return all(map(is_figure, body))
    return 2 * sum(NUMBER.fullmatch(cell) is not None for cell in body) > len(body)


def _are_phrases(column: Sequence[str], is_word: IsWord) -> bool:
    if len(column) == 1 and all(map(is_word, column[0].split())):
        return False
    return mostly(lambda cell: " " in bare(cell), column)


def pick(rows: list[list[str]], words: int, meanings: int | None) -> Layout:
    def cell(row: list[str], index: int | None) -> str:
        return row[index] if index is not None and index < len(row) else ""

    entries = [WordEntry(bare(cell(row, words)), cell(row, meanings)) for row in rows]
    return Layout(entries, [_joined(row) for row in rows if any(row) and not cell(row, words)])


def _joined(row: list[str]) -> str:
    return " ".join(filter(None, row))


def _is_total(rows: list[list[str]]) -> bool:
    last = list(filter(None, rows[-1])) if len(rows) > 1 else []
    return (
        len(last) > 1 and last[0].rstrip(":") in ("Total", "TOTAL", "Sum") and is_figure(last[-1])
    )
