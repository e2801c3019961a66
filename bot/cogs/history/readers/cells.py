"""What one cell of a table says: a player, a day or a score."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, time

from bot.cogs.history.readers.games import LOSS, puzzle_on
from bot.cogs.history.readers.messages import IdOrName
from bot.cogs.history.readers.results import (
    ResultCollector,
    Score,
)
from bot.errors import Refusal
from bot.sheets import dates
from bot.sheets.opening import cell_at

LONGEST_CELL = 200  # characters; no name, date or score is longer
SAMPLE_COLUMNS = 30

PUZZLE_CELL = re.compile(
    r"(?:wordle )?#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?:[.,]0{1,2})?", re.IGNORECASE
)
_SCORE_CELL = re.compile(r"([1-7xX])(?:[.,]0+| ?/ ?6)?(\*?)")  # trackers write a loss as 7
_PUZZLE_ZERO_SERIAL = 44_366  # the date of puzzle 0, as a spreadsheet's serial number
_SPREADSHEET_DIGITS = 15  # a spreadsheet rounds a number to this many digits
_ROUNDED_ID = re.compile(r"\d[.,]\d*E\+1[678]", re.IGNORECASE)


def cell_text(row: Sequence[str], index: int | None) -> str:
    return cell_at(row, index).strip()[:LONGEST_CELL]


def is_day(cell: str) -> bool:
    return bool(PUZZLE_CELL.fullmatch(cell) or any(dates.readings(cell)))


def dates_in(row: Sequence[str]) -> list[date]:
    """Return every day that one of a row's cells may mean, whatever its heading is."""
    cells = (cell_text(row, index) for index in range(min(len(row), SAMPLE_COLUMNS)))
    written = (cell for cell in cells if not (PUZZLE_CELL.fullmatch(cell) or parse_score(cell)))
    return [day for cell in written for day in dates.readings(dates.split_clock(cell)[0]) if day]


def parse_puzzle(cell: str, day_first: bool, collector: ResultCollector) -> int | None:
    cell = unicodedata.normalize("NFKC", cell)
    if digits := PUZZLE_CELL.fullmatch(cell):
        number = int(re.sub(r"\D", "", digits[1]))
        return number - _PUZZLE_ZERO_SERIAL if number >= _PUZZLE_ZERO_SERIAL else number
    moment = dates.parse_time(cell, day_first=day_first)
    if moment and moment.time() != time():  # midnight is how a program writes a bare date
        moment = collector.local_time(moment)
    return puzzle_on(moment.date()) if moment else None


def parse_score(cell: str) -> Score | None:
    match = _SCORE_CELL.fullmatch(unicodedata.normalize("NFKC", cell[:LONGEST_CELL]))
    return Score(LOSS if match[1] in "xX" else int(match[1]), bool(match[2])) if match else None


def identify(id_cell: str, name_cell: str, collector: ResultCollector) -> IdOrName:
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


def check_ids_not_rounded(ids: set[int], name: str) -> None:
    """Refuse a file whose IDs all end in zeros, which means that a spreadsheet rounded them.

    One ID may end in zeros by chance, but not all of them.
    """
    if ids and all(int(str(each)[_SPREADSHEET_DIGITS:]) == 0 for each in ids):
        raise _rounded_ids_refusal(name)


def _rounded_ids_refusal(name: str) -> Refusal:
    return Refusal("A spreadsheet has rounded the IDs in {name}. Use the original file.", name=name)
