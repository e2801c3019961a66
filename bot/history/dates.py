"""This module reads the dates and times in history files, however their owners write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from bot.errors import Refusal
from bot.words.dates import YEARS, parse_day

# The day and the month come in either order, so one such date can't be read alone.
NUMERIC_DATE = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")

_LONGEST = 60  # characters
_TIME = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?(?:\s?([ap])\.?\s?m\b)?", re.IGNORECASE)


def is_day_first(texts: Iterable[str], name: str) -> bool:
    """Return whether a file's dates have the day before the month.

    03/04 could be either of two days, so the file is refused unless another of its dates shows
    which comes first.
    """
    dates = [match for text in texts if (match := NUMERIC_DATE.match(text))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in dates)
    month_first = any(int(match[3]) > 12 for match in dates)
    ambiguous = next((match[0] for match in dates if int(match[1]) != int(match[3])), None)
    if ambiguous and day_first == month_first:
        raise Refusal(
            "I can't tell whether {date} in {name} has the day or the month first. Write dates "
            "as 2026-03-27.",
            date=ambiguous,
            name=name,
        )
    return day_first


def parse(text: str, *, day_first: bool = False) -> datetime | None:
    """Return the date and time in a text, with its offset if it has one, or None."""
    text = text.strip()[:_LONGEST]
    with suppress(ValueError):
        try:
            moment = datetime.fromisoformat(text.replace(" UTC", "Z"))
        except ValueError:
            moment = _parse_written(text, day_first)
        if moment.year in YEARS:
            return moment
    return None


def _parse_written(text: str, day_first: bool) -> datetime:
    """Parse a date that is not in ISO format, and any time after it, or raise ValueError."""
    clock = _TIME.search(text)
    day = _parse_day(text[: clock.start()] if clock else text, day_first)
    if day is None:
        raise ValueError(text)
    if not clock:
        return datetime.combine(day, time())
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] in "pP" else 0)
    return datetime.combine(day, time(hour, int(clock[2]), int(clock[3] or 0)))


@lru_cache(maxsize=10_000)  # a chat has many messages on each day
def _parse_day(text: str, day_first: bool) -> date | None:
    if match := NUMERIC_DATE.match(text):
        text = match[0]
    # A lone number in a history is a puzzle's, and not a spreadsheet's count of days.
    return (
        None
        if text.isdecimal()
        else parse_day(text.strip().removesuffix(" at"), day_first=day_first)
    )
