"""Results in the rows of a CSV file or a workbook.

A row is a chat message, or one result, or one day's or one player's scores side by side.
"""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from bot.cogs.history.readers import chats
from bot.cogs.history.readers.cells import (
    PUZZLE_CELL,
    cell_text,
    check_ids_not_rounded,
    dates_in,
    identify,
    parse_puzzle,
    parse_score,
)
from bot.cogs.history.readers.games import WORDLE, puzzle_on
from bot.cogs.history.readers.headings import columns_of, describe, grid_columns, label_of
from bot.cogs.history.readers.messages import ChatMessage
from bot.cogs.history.readers.results import (
    ChosenColumns,
    Position,
    Puzzle,
    ResultCollector,
    UnreadReason,
)
from bot.errors import Refusal
from bot.sheets import dates
from bot.sheets.opening import Row

NumberedRow = tuple[int, Sequence[str]]  # the number of its first line, and its cells

_NOT_PLAYED = ("", "-", "–", "—")
_OWN_EXPORT_LABELS = {"kind", "mode", "secret"}  # of /mod export
_GAME_LABELS = ("game", "gamename")
_WORDLE_LABEL = re.compile(r"(?:the)?(?:nyt|newyorktimes)?(?:wordle)?#?\d*")
_FIRST_PUBLIC_PUZZLE = 100  # Wordle came out in October 2021.
_SAMPLE_ROWS = 200
_DAYS_LATE = 7  # A result may be written down this long after its day.


def read(heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector) -> None:
    """Collect the results in the rows below a heading that `find_heading` has found."""
    columns = columns_of(heading)
    if _OWN_EXPORT_LABELS.issubset(map(label_of, heading)):
        raise Refusal(
            "{name} lists games that were played in Cinco. I import only results of The New York "
            "Times's Wordle.",
            name=collector.file,
        )
    # The heading comes again where two files were joined.
    rows = (row for row in rows if any(map(str.strip, row[1])) and row[1] != heading)
    if columns.is_chat and not columns.is_list:
        chats.read(_messages(heading, rows, collector), collector)
        return
    first = list(islice(rows, 1))
    collector.table = describe(heading, first[0][1] if first else [], collector.chosen)
    if collector.can_ask and not collector.table.is_sure:
        return
    rows = chain(first, rows)
    if chosen := collector.chosen:
        heading, rows = ["player", "date", "score"], _as_list(heading, rows, chosen)
        columns = columns_of(heading)
    # Only all of its dates together show how to read one. Cells repeat, so each is kept once.
    kept = [
        (line, tuple(map(sys.intern, row))) for line, row in _of_wordle(heading, rows, collector)
    ]
    days = [cell_text(row, columns.puzzle) for _, row in kept]
    if columns.puzzle is None:
        days = [cell_text(heading, index) for index in grid_columns(heading)]
    day_first, ambiguous = dates.guess_order(dict.fromkeys(days))
    if ambiguous:
        raise chats.ambiguous_refusal(ambiguous, collector.file)
    puzzles = {day: parse_puzzle(day, day_first, collector) for day in set(days)}
    _check_numbering(heading, kept, puzzles, collector)
    ids = set()
    for line, (id_cell, name_cell, day, result) in _score_cells(heading, kept):
        player = identify(id_cell, name_cell, collector)
        if isinstance(player, int):
            ids.add(player)
        number, score = puzzles[day], parse_score(result)
        if player and score and number is not None:
            collector.add(player, Puzzle(WORDLE, number), score, Position(collector.file, line))
        else:
            collector.leave_out(UnreadReason.ROW, Position(collector.file, line))
    check_ids_not_rounded(ids, collector.file)


def _as_list(
    heading: Row, rows: Iterable[NumberedRow], chosen: ChosenColumns
) -> Iterator[NumberedRow]:
    for line, row in rows:
        player = (
            cell_text(heading, chosen.score)
            if chosen.player is None
            else cell_text(row, chosen.player)
        )
        if (score := cell_text(row, chosen.score)) not in _NOT_PLAYED:
            yield line, [player, cell_text(row, chosen.puzzle), score]


def cut_off_refusal(name: str, line: int) -> Refusal:
    return Refusal("{name} is cut off or broken at line {line:,}.", name=name, line=line)


def _of_wordle(
    heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector
) -> Iterator[NumberedRow]:
    """Yield the rows, but for those that name another game, as a tracker of several has."""
    index = next((i for i, cell in enumerate(heading) if label_of(cell) in _GAME_LABELS), None)
    if index is None or index == columns_of(heading).puzzle:
        yield from rows
        return
    for line, row in rows:
        if _WORDLE_LABEL.fullmatch(label_of(cell_text(row, index))):
            yield line, row
        else:
            collector.leave_out(UnreadReason.TALK, Position(collector.file, line))


def _check_numbering(
    heading: Row,
    rows: Sequence[NumberedRow],
    puzzles: Mapping[str, int | None],
    collector: ResultCollector,
) -> None:
    """Refuse a table that numbers its days in another way than the Times does."""
    numbers = {
        cell: number
        for cell, number in puzzles.items()
        if number is not None and number <= collector.newest_puzzle and PUZZLE_CELL.fullmatch(cell)
    }
    column = columns_of(heading).puzzle
    fits = [
        any(abs(puzzle_on(day) - numbers[cell]) <= _DAYS_LATE for day in days)
        for _, row in rows[:: len(rows) // _SAMPLE_ROWS + 1]
        if (cell := cell_text(row, column)) in numbers and (days := dates_in(row))
    ]
    if fits:
        # Most rows may have been filled in long afterwards, but another numbering never fits.
        if fits.count(True) < len(fits) / 10:
            raise Refusal(
                "The puzzle numbers in {name} aren't those of The New York Times's Wordle on its "
                "dates. If these are results of that game, delete whichever column is wrong.",
                name=collector.file,
            )
    # Someone may have played the first puzzles in the archive, but then the latest year's too.
    elif (
        numbers
        and min(numbers.values()) < _FIRST_PUBLIC_PUZZLE
        and max(numbers.values()) < collector.newest_puzzle - 365
    ):
        raise Refusal(
            "The puzzle numbers in {name} begin before Wordle came out, so they seem to be a count "
            "of its own. If these are results of The New York Times's Wordle, give dates instead.",
            name=collector.file,
        )


def _score_cells(heading: Row, rows: Iterable[NumberedRow]) -> Iterator[NumberedRow]:
    """Yield each score of a list or a grid as the cells of a list: ID, player, puzzle and score."""
    columns, across = columns_of(heading), grid_columns(heading)
    for line, row in rows:
        id_, player, puzzle, score = (cell_text(row, index) for index in columns[:4])
        if not across:
            yield line, [id_, player, puzzle, score]
        for index in across[: bisect_left(across, len(row))]:
            title, score = cell_text(heading, index), cell_text(row, index)
            if score not in _NOT_PLAYED:
                whose = [id_, player, title] if columns.puzzle is None else [title, title, puzzle]
                yield line, [*whose, score]


def _messages(
    heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector
) -> Iterator[tuple[str, ChatMessage]]:
    """Yield the message in each row of a chat, with its date as it was written."""
    columns, ids, cut_at = columns_of(heading), set(), 0
    width = max(index for index, cell in enumerate(heading) if cell.strip()) + 1
    for line, row in rows:
        author = identify(cell_text(row, columns.id), cell_text(row, columns.player), collector)
        if isinstance(author, int):
            ids.add(author)
        cut_at = line if isinstance(author, int) and len(row) < width else 0
        if author and columns.text is not None and columns.text < len(row):
            yield (
                cell_text(row, columns.date),
                ChatMessage(author, row[columns.text], None, line=line),
            )
        else:
            collector.leave_out(UnreadReason.ROW, Position(collector.file, line))
    if cut_at:  # the last row is short
        raise cut_off_refusal(collector.file, cut_at)
    check_ids_not_rounded(ids, collector.file)
