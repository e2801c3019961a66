"""Reading word files, in a process of their own."""

from datetime import date

from bot.engine import LENGTHS, MODES, Language
from bot.words import dated, reader
from bot.words.dated import DatedSheet
from bot.words.reader import WordFile, WordSummary
from bot.words.tables import Columns

read_dated_words = dated.read


def summarise_words(
    content: bytes, name: str, language: Language, columns: Columns | None, length: int | None
) -> WordSummary:
    """Describe the words that `read_words` would return, for a preview."""
    return read_words(content, name, language, columns, length, can_choose=True).summary


def summarise_upload(
    content: bytes, name: str, language: Language, today: date | None, columns: Columns | None
) -> DatedSheet | WordSummary:
    """Describe a new word file by its words. Given today's date, a dated one goes by its rows."""
    sheet = dated.read(content, name, language, today, None) if today else None
    return sheet or summarise_words(content, name, language, columns, None)


def read_words(
    content: bytes,
    name: str,
    language: Language,
    columns: Columns | None,
    length: int | None,
    *,
    can_choose: bool = False,
) -> WordFile:
    """Parse an uploaded word file, keeping only the words of `length` letters if that is given."""
    mode = MODES["wordle"].variant(language)
    return reader.read_words(
        content, name, mode, LENGTHS, columns=columns, can_choose=can_choose, only_length=length
    )
