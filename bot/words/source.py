"""A word file's normalised text or rows. Text that tiles can't show is refused."""

import io
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from bot.engine import Language
from bot.errors import Refusal
from bot.sheets.opening import ZIP_SIGNATURE, Row, encoding_of, workbook_rows

MAX_BYTES = 2 * 1024 * 1024

_CELL_END, _ROW_END = "\x1f", "\x1e"  # Nobody can type these into a workbook's cells.
_DOS_END_OF_FILE = b"\x1a"
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
# Superscripts, subscripts and fractions are not normalised, or a meaning's 10⁶ would read 106.
_TEXT_TO_NORMALISE = re.compile("[^²³¹¼-¾⁰-₟]+")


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
        return Source(text, [], None if encoding.lower().startswith("utf") else encoding)
    rows, sheet_count = workbook_rows(io.BytesIO(content), name)
    text = _ROW_END.join(_CELL_END.join(row).rstrip(_CELL_END) for row in rows if any(row))
    if len(text) > MAX_BYTES:
        raise Refusal("{name} has more than the limit of 2 MB of text in it.", name=name)
    if not text and sheet_count > 1:
        raise wrong_sheet(name)
    text = _normalise(text, name)
    if _CELL_END not in text:  # Each cell may be a whole line, such as `crane: a bird`.
        return Source(text.replace(_ROW_END, "\n"), [], None, sheet_count)
    return Source("", [line.split(_CELL_END) for line in text.split(_ROW_END)], None, sheet_count)


def wrong_sheet(name: str) -> Refusal:
    return Refusal(
        "I found no words to play in the open sheet of {name}. Open the sheet that has the words, "
        "save the file and try again.",
        name=name,
    )


def _normalise(text: str, name: str) -> str:
    """Return the text in NFKC form, without invisible formatting characters.

    Refuse a file that is empty, binary, or in a script that tiles can't show.
    """
    text = text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})
    if not text.strip():
        raise Refusal("{name} is empty.", name=name)
    if "\0" in text:
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    if _has_combining_letters(text):
        raise Refusal(
            "{name} is in a script whose letters combine, and I can play only letters that each "
            "stand alone.",
            name=name,
        )
    return _TEXT_TO_NORMALISE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)


def _has_combining_letters(text: str) -> bool:
    """Return whether the text relies on characters that join onto others.

    A tile holds one character, so it can't show Devanagari's vowel signs or Korean jamo.
    """
    counts = Counter(unicodedata.normalize("NFC", text))
    letters = sum(count for c, count in counts.items() if c.isalpha())
    joining = sum(count for c, count in counts.items() if _joins_on(c))
    return joining > letters / 20


def _joins_on(character: str) -> bool:
    """Return whether this is a combining mark or a jamo. An emoji's variation selector is not."""
    is_mark = unicodedata.category(character).startswith("M")
    return (is_mark and not "\ufe00" <= character <= "\ufe0f") or bool(_JAMO.match(character))
