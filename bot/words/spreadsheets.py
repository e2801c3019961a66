"""This module reads Excel workbooks as rows of text, for word files and history files alike."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from typing import BinaryIO
from zipfile import ZipFile

from bot.errors import Refusal

ZIP_SIGNATURE = b"PK\x03\x04"  # An .xlsx file is a zip archive.


def rows(file: BinaryIO, name: str, max_unpacked_mb: int) -> Iterator[list[str]]:
    """Yield the rows of a workbook's open sheet, with each cell as it would be typed."""
    from openpyxl import load_workbook  # Only the process that reads a file needs it.

    try:
        if sum(part.file_size for part in ZipFile(file).infolist()) > max_unpacked_mb * 2**20:
            raise Refusal(
                "{name} unpacks to more than the limit of {most} MB.",
                name=name,
                most=max_unpacked_mb,
            )
        with closing(load_workbook(file, read_only=True, data_only=True)) as workbook:
            sheet = workbook.active
            sheet.reset_dimensions()  # Some programs declare a sheet's size wrongly.
            for row in sheet.iter_rows(values_only=True):
                yield [_as_text(value) for value in row]
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no one class for a file that it can't read
        raise Refusal(
            "I can't open {name} as an Excel workbook. Save it as .xlsx or CSV.", name=name
        ) from error


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    return "" if value is None else str(value)
