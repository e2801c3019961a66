"""A word file's text or rows."""

import io
import re
import unicodedata
from typing import NamedTuple

from bot.engine import Language
from bot.errors import Refusal
from bot.sheets.opening import ZIP_SIGNATURE, Row, encoding_of, workbook_rows
from bot.words import cells

MAX_BYTES = 2 * 1024 * 1024

_CELL_END, _ROW_END = "\x1f", "\x1e"  # Nobody can type these into a workbook's cells.
_DOS_END_OF_FILE = b"\x1a"
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# Chinese and Japanese keyboards type wide punctuation, which within their own words is prose.
_WIDE_FORM = re.compile("(?<![⺀-힣])[！-～]|[！-～](?=[^⺀-힣！-～])")


class Source(NamedTuple):
    text: str
    rows: list[Row]  # in place of the text, for a workbook of several columns
    code_page: str | None = None  # set if the encoding had to be guessed
    sheet_count: int = 0


def check_size(size: int, name: str) -> None:
    """Refuse a file that is too large. Call this before downloading one."""
    if size > MAX_BYTES:
        raise Refusal("{name} is larger than the limit of 2 MB.", name=name)


def open_source(content: bytes, name: str, language: Language) -> Source:
    """Open a text file or a workbook, whose open sheet is held to the same limits."""
    check_size(len(content), name)
    if not content.startswith(ZIP_SIGNATURE):
        content = content.removesuffix(_DOS_END_OF_FILE)
        encoding = encoding_of(content, name, language.code)
        text = _normalise(content.decode(encoding, errors="replace"), name)
        text = _with_plain_separators(text)
        return Source(text, [], None if encoding.lower().startswith("utf") else encoding)
    rows, sheet_count = workbook_rows(io.BytesIO(content), name)
    text = _ROW_END.join(_CELL_END.join(row).rstrip(_CELL_END) for row in rows if any(row))
    if len(text) > MAX_BYTES:
        raise Refusal("{name} has more than the limit of 2 MB of text in it.", name=name)
    if not text and sheet_count > 1:
        raise wrong_sheet(name)
    text = _normalise(text, name)
    if _CELL_END not in text:  # Each cell may be a whole line, such as `crane: a bird`.
        return Source(_with_plain_separators(text.replace(_ROW_END, "\n")), [], None, sheet_count)
    return Source("", [line.split(_CELL_END) for line in text.split(_ROW_END)], None, sheet_count)


def wrong_sheet(name: str) -> Refusal:
    return Refusal(
        "I found no words to play in the open sheet of {name}. Open the sheet that has the words, "
        "save the file and try again.",
        name=name,
    )


def _normalise(text: str, name: str) -> str:
    """Return the text as it looks, and refuse a file that is empty or binary."""
    text = cells.without_invisible(text)
    if not text.strip():
        raise Refusal("{name} is empty.", name=name)
    if "\0" in text:
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text))


def _with_plain_separators(text: str) -> str:
    """Make `crane：鹤` into `crane:鹤`. A line that has a plain delimiter stays as it was typed."""
    if not _WIDE_FORM.search(text):
        return text
    return "".join(
        line
        if cells.DELIMITER.search(line)
        else _WIDE_FORM.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), line)
        for line in text.splitlines(keepends=True)
    )
