"""An uploaded file's encoding, and the rows in its text or its workbook."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import BinaryIO
from zipfile import ZipFile

from bot.errors import Refusal

ZIP_SIGNATURE = b"PK\x03\x04"  # An .xlsx file is a zip archive.
DELIMITERS = ",\t;|"

Row = list[str]

_MAYBE_NOT_TEXT = re.compile(r"[\x00-\x08]|^%PDF|^\{\\rtf")
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# These are the code pages in which Windows saves each language. English has Cyrillic too, because
# English is the setting for any list whose own language we don't offer.
_CODE_PAGES = {
    "en": ["cp1252", "cp1251"],
    "pl": ["cp1250"], "tr": ["cp1254"], "ru": ["cp1251"], "uk": ["cp1251"],
}  # fmt: skip


def code_pages(language: str) -> list[str]:
    """Return the code pages that a language's files may be in, starting with its own."""
    return _CODE_PAGES.get(language, ["cp1252"])


def encoding_of(start: bytes, name: str, language: str = "en") -> str:
    """Return the likeliest encoding of a file that starts so, and refuse one that is not text."""
    with suppress(UnicodeError):  # Most files are UTF-8, and chardet takes 28 MB of the cap.
        if not _MAYBE_NOT_TEXT.search(start.decode()):
            return "utf-8-sig"
    import chardet

    candidates = _ENCODINGS + code_pages(language)
    found = chardet.detect(
        start, include_encodings=candidates, no_match_encoding="utf-8", max_bytes=len(start) + 1
    )["encoding"]
    if found is None or start.startswith(b"{\\rtf"):
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    return "utf-8" if found == "ascii" else found  # The rest of the file may have more.


def delimiter_of(lines: Sequence[str]) -> str:
    """Return the delimiter that is outside quotes on the most lines."""
    bare = [re.sub(r'"[^"]*"', "", line) if '"' in line else line for line in lines]
    text = "\n".join(bare)

    def likelihood(c: str) -> tuple[int, bool, bool, int]:
        # Punctuation in a cell has a space after it, and tends to come after the first delimiter.
        is_unspaced = text.count(c) > text.count(f"{c} ")
        return sum(c in line for line in bare), c == "\t", is_unspaced, -text.index(c)

    return max((c for c in DELIMITERS if c in text), key=likelihood, default=",")


def split_rows(lines: Sequence[str], delimiter: str | None = None) -> list[Row]:
    """Split lines into cells. If a quotation mark is unmatched, they all count as ordinary text."""
    delimiter = delimiter or delimiter_of(lines)
    text = (f"{line}\n" for line in lines)
    try:
        return list(csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return [line.split(delimiter) for line in lines]


def workbook_rows(file: BinaryIO, name: str) -> tuple[Iterator[Row], int]:
    """Return the rows of a workbook's open sheet as text, and how many sheets it has."""
    from python_calamine import load_workbook  # Only the process that reads a file needs it.

    try:
        # Calamine doesn't say which sheet is open.
        active = re.search(rb"\sactiveTab=.(\d+)", ZipFile(file).read("xl/workbook.xml"))
        file.seek(0)
        book = load_workbook(file)
        sheet = book.get_sheet_by_index(int(active[1]) if active else 0, load_merged_cells=False)
    except MemoryError:
        raise
    except Exception as error:  # zipfile has no one class for an archive that it can't read
        if "Cell limit exceeded" in str(error):  # Calamine won't even try to allocate so many.
            raise MemoryError from error
        raise Refusal(
            "I can't open {name} as an Excel workbook. Save it as .xlsx or CSV.", name=name
        ) from error
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    rows = (
        # Excel shows 15 digits, and so 1742.0 as 1742.
        margin + [f"{v:.15g}" if isinstance(v, float) else str(v) for v in values]
        for values in sheet.iter_rows(preserve_errors=True)
    )
    return rows, len(book.sheet_names)


def cell_at(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and 0 <= column < len(row) else ""
