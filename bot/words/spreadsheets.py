"""This module reads Excel workbooks as rows of text, for word files and history files alike."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from pathlib import PurePosixPath
from typing import BinaryIO
from zipfile import ZipFile

from bot.errors import Refusal

ZIP_SIGNATURE = b"PK\x03\x04"  # An .xlsx file is a zip archive.

_MAX_ROWS = 2**20  # as in Excel
_BYTES_A_CELL = 8  # what an empty cell counts as; a filled one takes more than this as XML


def rows(file: BinaryIO, name: str, max_unpacked_mb: int) -> Iterator[list[str]]:
    """Yield the rows of a workbook's open sheet, with each cell as it would be typed."""
    from openpyxl import load_workbook  # Only the process that reads a file needs it.

    warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles and the like.
    max_bytes, cell_count = max_unpacked_mb * 2**20, 0
    too_large = Refusal(
        "{name} unpacks to more than the limit of {most} MB.", name=name, most=max_unpacked_mb
    )
    try:
        if sum(part.file_size for part in ZipFile(file).infolist()) > max_bytes:
            raise too_large
        with closing(load_workbook(file, read_only=True, data_only=True)) as workbook:
            sheet = workbook.active
            sheet.reset_dimensions()  # Some programs declare a sheet's size wrongly.
            for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
                # Empty cells take no room in the file, but openpyxl makes every one of them.
                cell_count += len(row)
                if cell_count * _BYTES_A_CELL > max_bytes or number > _MAX_ROWS:
                    raise too_large
                yield [_as_text(value) for value in row]
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no one class for a file that it can't read
        raise Refusal(
            "I can't open {name} as an Excel workbook. Save it as .xlsx or CSV.", name=name
        ) from error


def sheet_count(file: BinaryIO) -> int:
    """Return how many sheets there are in a workbook that `rows` has read."""
    parts = map(PurePosixPath, ZipFile(file).namelist())
    return sum(part.match("xl/worksheets/*.xml") for part in parts)


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    return "" if value is None else str(value)
