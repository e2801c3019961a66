"""This module holds the tasks that the worker process runs.

Each task imports what it needs when it runs, so that numpy, Pillow and the like are loaded only in
the worker.
"""

import io
from datetime import date, tzinfo

from bot.coach.report import Advice, CoachRequest, GuessReview, Review
from bot.engine import LENGTHS, MODES, Language
from bot.engine.evidence import WinChance
from bot.history import pages
from bot.history.batch import ImportBatch, make_batch
from bot.history.results import ResultCollector
from bot.render.themes import Style
from bot.words import dated, reader
from bot.words.dated import DatedSheet
from bot.words.reader import WordFile, WordSummary
from bot.words.tables import Columns

_SLICE_SECONDS = 0.1


def review(request: CoachRequest) -> Review:
    from bot.coach import review

    return review.review(request)


def continue_review(
    request: CoachRequest, done: tuple[GuessReview, ...]
) -> Review | tuple[GuessReview, ...]:
    """Work on a review briefly, and return it if it is finished, or else the steps so far."""
    from bot.coach import review

    return review.continue_review(request, done, _SLICE_SECONDS)


def advise(request: CoachRequest) -> Advice:
    from bot.coach import review

    return review.advise(request)


def win_chances(games: list[tuple[CoachRequest, frozenset[str]]]) -> list[list[WinChance]]:
    """Return each game's win chances, given the words that its player could rule out."""
    from bot.coach.chances import win_chances

    return [win_chances(request, ruled_out) for request, ruled_out in games]


def read_history(
    content: bytes, name: str, newest: int, zone: tzinfo | None, max_unpacked_mb: int
) -> ImportBatch:
    """Parse a file of past Wordle results, up to puzzle number `newest`."""
    from bot.history import files

    collector = ResultCollector(newest, zone)
    files.read(io.BytesIO(content), name, collector, max_unpacked_mb)
    return make_batch(collector)


def collect_history(packed: list[str], newest: int, zone: tzinfo | None) -> ImportBatch:
    """Collect the results in the pages of a channel's history, up to puzzle number `newest`."""
    return pages.collect(packed, newest, zone)


def summarise_words(
    content: bytes, name: str, language: Language, columns: Columns | None, length: int | None
) -> WordSummary:
    """Describe the words that `read_words` would return, for a preview."""
    return _read_word_file(content, name, language, columns, length, can_choose=True).summary


def summarise_upload(
    content: bytes, name: str, language: Language, today: date, columns: Columns | None
) -> DatedSheet | WordSummary:
    """Describe a new word file: by its rows if it has a column of dates, or else by its words."""
    sheet = dated.read(content, name, language, today, None)
    return sheet or summarise_words(content, name, language, columns, None)


def read_words(
    content: bytes, name: str, language: Language, columns: Columns, length: int | None
) -> WordFile:
    """Parse an uploaded word file, keeping only the words of `length` letters if that is given."""
    return _read_word_file(content, name, language, columns, length, can_choose=False)


def read_dated_words(
    content: bytes, name: str, language: Language, today: date, day_first: bool | None
) -> DatedSheet | None:
    return dated.read(content, name, language, today, day_first)


def _read_word_file(
    content: bytes,
    name: str,
    language: Language,
    columns: Columns | None,
    length: int | None,
    *,
    can_choose: bool,
) -> WordFile:
    mode = MODES["wordle"].variant(language)
    return reader.read_words(
        content, name, mode, LENGTHS, columns=columns, can_choose=can_choose, only_length=length
    )


def chart(title: str, bars: dict[str, int], highlight: Style) -> bytes:
    from bot.render import pictures

    return pictures.chart(title, bars, highlight)


def columns(title: str, counts: dict[str, int], style: Style) -> bytes:
    from bot.render import pictures

    return pictures.columns(title, counts, style)


def tile(letter: str, style: Style) -> bytes:
    from bot.render import pictures

    return pictures.tile(letter, style)
