"""Results in the rows of a CSV file or a workbook.

A row is a chat message, or one result, or one day's or one player's scores side by side.
"""

import re
import sys
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, time
from itertools import chain, islice
from typing import NamedTuple

from bot.cogs.history.readers import chats
from bot.cogs.history.readers.games import LOSS, WORDLE, puzzle_on
from bot.cogs.history.readers.messages import ChatMessage, IdOrName
from bot.cogs.history.readers.results import (
    ChosenColumns,
    Position,
    Puzzle,
    ResultCollector,
    Score,
    TableColumns,
    UnreadReason,
)
from bot.errors import Refusal
from bot.sheets import dates
from bot.sheets.opening import Row, cell_at

NumberedRow = tuple[int, Sequence[str]]  # the number of its first line, and its cells

HEADING_WITHIN = 20  # rows, since there may be a title above the heading

# Each column's labels are in order of preference. Beside a date, `#` probably just counts rows.
_ID_LABELS = ("authorid", "userid", "playerid", "discordid", "memberid")
_NAME_LABELS = (
    "player", "playername", "name", "displayname", "nickname", "user", "username", "member",
    "author", "authorname", "sender",
)  # fmt: skip
_PLAYER_LABELS = (*_NAME_LABELS, *_ID_LABELS, "id")
_DATE_LABELS = ("date", "timestamp", "datetime", "createdat")
_PUZZLE_LABELS = (
    "puzzle", "puzzlenumber", "puzzleno", "puzzle#", "wordlenumber", "wordleno", "wordle#",
    "gamenumber", "date", "wordle", "day", "number", "game", *_DATE_LABELS, "#", "no",
)  # fmt: skip
_SCORE_LABELS = ("guesses", "tries", "attempts", "score", "result")
_GAME_LABELS = ("game", "gamename")
_TEXT_LABELS = ("content", "message", "text")
_OTHER_LABELS = (
    "", "word", "answer", "weekday", "week", "month", "year", "notes", "winner", "total", "sum",
    "count", "players", "average", "avg", "mean", "median", "best", "worst",
)  # fmt: skip
_NOT_NAMES = {*_PLAYER_LABELS, *_PUZZLE_LABELS, *_SCORE_LABELS, *_TEXT_LABELS, *_OTHER_LABELS}

_SCORE_CELL = re.compile(r"([1-7xX])(?:[.,]0+| ?/ ?6)?(\*?)")  # trackers write a loss as 7
_PUZZLE_CELL = re.compile(
    r"(?:wordle )?#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?:[.,]0{1,2})?", re.IGNORECASE
)
_SOME_DATE = re.compile(r"[ _]date$", re.IGNORECASE)
_NOT_PLAYED = ("", "-", "–", "—")
_PUZZLE_ZERO_SERIAL = 44_366  # the date of puzzle 0, as a spreadsheet's serial number
_SPREADSHEET_DIGITS = 15  # a spreadsheet rounds a number to this many digits
_ROUNDED_ID = re.compile(r"\d[.,]\d*E\+1[678]", re.IGNORECASE)
_LONGEST_CELL = 200  # characters; no name, date or score is longer

_OWN_EXPORT_LABELS = {"kind", "mode", "secret"}  # of /mod export
_WORDLE_LABEL = re.compile(r"(?:the)?(?:nyt|newyorktimes)?(?:wordle)?#?\d*")
_FIRST_PUBLIC_PUZZLE = 100  # Wordle came out in October 2021.
_SAMPLE_ROWS, _SAMPLE_COLUMNS = 200, 30
_DAYS_LATE = 7  # A result may be written down this long after its day.


class _Columns(NamedTuple):
    """The index of each column that a heading names."""

    id: int | None
    player: int | None
    puzzle: int | None
    score: int | None
    date: int | None
    text: int | None


def find_heading(rows: Sequence[Row], name: str, *, can_ask: bool = False) -> int:
    """Return the index of the heading among a file's first rows, and refuse a file with none."""
    for index, row in enumerate(rows):
        if _is_list(_columns(row)) or _is_chat(_columns(row)):
            return index
    # A title can look like the heading of a grid, so take the widest, and of those the lowest.
    first_score = next((i for i, row in enumerate(rows) if any(map(_parse_score, row))), len(rows))
    grids = [(len(_grid_columns(row)), i) for i, row in enumerate(rows[: first_score + 1])]
    width, index = max(grids, default=(0, 0))
    if width:
        return index
    widths = [sum(bool(cell.strip()) for cell in row) for row in rows[: first_score + 1]]
    if can_ask and first_score < len(rows) and max(widths) > 1:
        return widths.index(max(widths))
    raise Refusal(
        "{name} is neither a chat export (DiscordChatExporter or WhatsApp) nor a table with "
        "headings that I know. A list needs `player`, `date` or `puzzle`, and `score`. A grid "
        "needs `date` and the players' names, or `player` and the dates, but not both `date` and "
        "`player`.",
        name=name,
    )


def read(heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector) -> None:
    """Collect the results in the rows below a heading that `find_heading` has found."""
    columns = _columns(heading)
    if _OWN_EXPORT_LABELS.issubset(map(_label, heading)):
        raise Refusal(
            "{name} lists games that were played in Cinco. I import only results of The New York "
            "Times's Wordle.",
            name=collector.file,
        )
    # The heading comes again where two files were joined.
    rows = (row for row in rows if any(map(str.strip, row[1])) and row[1] != heading)
    if _is_chat(columns) and not _is_list(columns):
        chats.read(_messages(heading, rows, collector), collector)
        return
    first = list(islice(rows, 1))
    collector.table = _describe(heading, first[0][1] if first else [], collector.chosen)
    if collector.can_ask and not collector.table.is_sure:
        return
    rows = chain(first, rows)
    if chosen := collector.chosen:
        heading, rows = ["player", "date", "score"], _as_list(heading, rows, chosen)
        columns = _columns(heading)
    # Only all of its dates together show how to read one. Cells repeat, so each is kept once.
    kept = [
        (line, tuple(map(sys.intern, row))) for line, row in _of_wordle(heading, rows, collector)
    ]
    days = [_cell(row, columns.puzzle) for _, row in kept]
    if columns.puzzle is None:
        days = [_cell(heading, index) for index in _grid_columns(heading)]
    day_first, ambiguous = dates.guess_order(dict.fromkeys(days))
    if ambiguous:
        raise chats.ambiguous_refusal(ambiguous, collector.file)
    puzzles = {day: _parse_puzzle(day, day_first, collector) for day in set(days)}
    _check_numbering(heading, kept, puzzles, collector)
    ids = set()
    for line, (id_cell, name_cell, day, result) in _score_cells(heading, kept):
        player = _identify(id_cell, name_cell, collector)
        if isinstance(player, int):
            ids.add(player)
        number, score = puzzles[day], _parse_score(result)
        if player and score and number is not None:
            collector.add(player, Puzzle(WORDLE, number), score, Position(collector.file, line))
        else:
            collector.leave_out(UnreadReason.ROW, Position(collector.file, line))
    _check_ids_not_rounded(ids, collector.file)


def _describe(heading: Row, first: Sequence[str], chosen: ChosenColumns | None) -> TableColumns:
    """List a table's columns. One lone column of scores may as well be of anything else."""
    _id, player, puzzle, score, *_ = _columns(heading)
    if not chosen and player is not None and puzzle is not None and score is not None:
        chosen = ChosenColumns(player, puzzle, score)
    examples = [f"{_cell(heading, i)}: {_cell(first, i)}" for i in range(len(heading))]
    is_grid = len(_grid_columns(heading)) > 1 or (len(heading) == 2 and _grid_columns(heading))
    return TableColumns(examples[:_SAMPLE_COLUMNS], chosen, bool(chosen or is_grid))


def _as_list(
    heading: Row, rows: Iterable[NumberedRow], chosen: ChosenColumns
) -> Iterator[NumberedRow]:
    for line, row in rows:
        player = (
            _cell(heading, chosen.score) if chosen.player is None else _cell(row, chosen.player)
        )
        if (score := _cell(row, chosen.score)) not in _NOT_PLAYED:
            yield line, [player, _cell(row, chosen.puzzle), score]


def cut_off_refusal(name: str, line: int) -> Refusal:
    return Refusal("{name} is cut off or broken at line {line:,}.", name=name, line=line)


def _label(cell: str) -> str:
    """Return a heading's cell in the form that the labels have: `Author_ID` as `authorid`."""
    return re.sub(r"\(.*\)|[^\w#]|_", "", cell[:_LONGEST_CELL]).lower()


def _columns(heading: Row) -> _Columns:
    """Find the columns. If there is none of IDs, the player's column serves as both."""
    labels = list(map(_label, heading))
    if "date" not in labels:  # One such as `Message Date` then says more than a `Day` or a `#`.
        labels = [
            "date" if _SOME_DATE.search(cell[-9:]) else each
            for cell, each in zip(heading, labels, strict=True)
        ]

    def find(wanted: Iterable[str]) -> int | None:
        return next((labels.index(label) for label in wanted if label in labels), None)

    kinds = (_PLAYER_LABELS, _PUZZLE_LABELS, _SCORE_LABELS, _DATE_LABELS, _TEXT_LABELS)
    return _Columns(find(_ID_LABELS + _PLAYER_LABELS), *map(find, kinds))


def _is_list(columns: _Columns) -> bool:
    return None not in (columns.player, columns.puzzle, columns.score)


def _is_chat(columns: _Columns) -> bool:
    return None not in (columns.player, columns.text)


def _grid_columns(heading: Row) -> list[int]:
    """Return the columns of scores in a grid, whose heading names either players or days."""
    columns = _columns(heading)
    if columns.score is not None or (columns.player is None) == (columns.puzzle is None):
        return []
    if columns.puzzle is None:
        return [index for index in range(len(heading)) if _is_day(_cell(heading, index))]
    # A name of only emoji has an empty label.
    return [
        index
        for index, cell in enumerate(heading)
        if cell.strip() and (not _label(cell) or _label(cell) not in _NOT_NAMES)
    ]


def _is_day(cell: str) -> bool:
    return bool(_PUZZLE_CELL.fullmatch(cell) or any(dates.readings(cell)))


def _cell(row: Sequence[str], index: int | None) -> str:
    return cell_at(row, index).strip()[:_LONGEST_CELL]


def _of_wordle(
    heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector
) -> Iterator[NumberedRow]:
    """Yield the rows, but for those that name another game, as a tracker of several has."""
    index = next((i for i, cell in enumerate(heading) if _label(cell) in _GAME_LABELS), None)
    if index is None or index == _columns(heading).puzzle:
        yield from rows
        return
    for line, row in rows:
        if _WORDLE_LABEL.fullmatch(_label(_cell(row, index))):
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
        if number is not None and number <= collector.newest_puzzle and _PUZZLE_CELL.fullmatch(cell)
    }
    column = _columns(heading).puzzle
    fits = [
        any(abs(puzzle_on(day) - numbers[cell]) <= _DAYS_LATE for day in days)
        for _, row in rows[:: len(rows) // _SAMPLE_ROWS + 1]
        if (cell := _cell(row, column)) in numbers and (days := _dates_in(row))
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


def _dates_in(row: Sequence[str]) -> list[date]:
    """Return every day that one of a row's cells may mean, whatever its heading is."""
    cells = (_cell(row, index) for index in range(min(len(row), _SAMPLE_COLUMNS)))
    written = (cell for cell in cells if not (_PUZZLE_CELL.fullmatch(cell) or _parse_score(cell)))
    return [day for cell in written for day in dates.readings(dates.split_clock(cell)[0]) if day]


def _score_cells(heading: Row, rows: Iterable[NumberedRow]) -> Iterator[NumberedRow]:
    """Yield each score of a list or a grid as the cells of a list: ID, player, puzzle and score."""
    columns, across = _columns(heading), _grid_columns(heading)
    for line, row in rows:
        id_, player, puzzle, score = (_cell(row, index) for index in columns[:4])
        if not across:
            yield line, [id_, player, puzzle, score]
        for index in across[: bisect_left(across, len(row))]:
            title, score = _cell(heading, index), _cell(row, index)
            if score not in _NOT_PLAYED:
                whose = [id_, player, title] if columns.puzzle is None else [title, title, puzzle]
                yield line, [*whose, score]


def _messages(
    heading: Row, rows: Iterable[NumberedRow], collector: ResultCollector
) -> Iterator[tuple[str, ChatMessage]]:
    """Yield the message in each row of a chat, with its date as it was written."""
    columns, ids, cut_at = _columns(heading), set(), 0
    width = max(index for index, cell in enumerate(heading) if cell.strip()) + 1
    for line, row in rows:
        author = _identify(_cell(row, columns.id), _cell(row, columns.player), collector)
        if isinstance(author, int):
            ids.add(author)
        cut_at = line if isinstance(author, int) and len(row) < width else 0
        if author and columns.text is not None and columns.text < len(row):
            yield _cell(row, columns.date), ChatMessage(author, row[columns.text], None, line=line)
        else:
            collector.leave_out(UnreadReason.ROW, Position(collector.file, line))
    if cut_at:  # the last row is short
        raise cut_off_refusal(collector.file, cut_at)
    _check_ids_not_rounded(ids, collector.file)


def _parse_puzzle(cell: str, day_first: bool, collector: ResultCollector) -> int | None:
    cell = unicodedata.normalize("NFKC", cell)
    if digits := _PUZZLE_CELL.fullmatch(cell):
        number = int(re.sub(r"\D", "", digits[1]))
        return number - _PUZZLE_ZERO_SERIAL if number >= _PUZZLE_ZERO_SERIAL else number
    moment = dates.parse_time(cell, day_first=day_first)
    if moment and moment.time() != time():  # midnight is how a program writes a bare date
        moment = collector.local_time(moment)
    return puzzle_on(moment.date()) if moment else None


def _parse_score(cell: str) -> Score | None:
    match = _SCORE_CELL.fullmatch(unicodedata.normalize("NFKC", cell[:_LONGEST_CELL]))
    return Score(LOSS if match[1] in "xX" else int(match[1]), bool(match[2])) if match else None


def _identify(id_cell: str, name_cell: str, collector: ResultCollector) -> IdOrName:
    """Return a row's player, by ID if it has one, and tell the collector that ID's name."""
    player, name = _parse_player(id_cell, collector.file), _parse_player(name_cell, collector.file)
    if not isinstance(player, int):
        return name
    if isinstance(name, str):
        collector.add_person(player, name)
    return player


def _parse_player(cell: str, name: str) -> IdOrName:
    """Return the Discord ID in a cell, or else the name in it. Refuse an ID such as 4.1E+17."""
    if _ROUNDED_ID.fullmatch(cell):
        raise _rounded_ids_refusal(name)
    digits = re.fullmatch(r"(?:<@!?|')?([1-9]\d{16,18})(?:>|[.,]0+)?", cell)
    if digits and int(digits[1]) < 2**63:
        return int(digits[1])
    bare = re.sub(r"(?<=.)#(?:\d{4}|0)$", "", cell)  # An account's name may have a discriminator.
    return " ".join(bare.replace("\0", "").removeprefix("@").split())[:100]


def _check_ids_not_rounded(ids: set[int], name: str) -> None:
    """Refuse a file whose IDs all end in zeros, which means that a spreadsheet rounded them.

    One ID may end in zeros by chance, but not all of them.
    """
    if ids and all(int(str(each)[_SPREADSHEET_DIGITS:]) == 0 for each in ids):
        raise _rounded_ids_refusal(name)


def _rounded_ids_refusal(name: str) -> Refusal:
    return Refusal("A spreadsheet has rounded the IDs in {name}. Use the original file.", name=name)
