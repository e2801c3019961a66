"""This module reads the dates and times in history files, however their owners write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from bot.errors import Refusal

# The day and the month come in either order, so one such date can't be read alone.
NUMERIC_DATE = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")

_LONGEST = 60  # characters
_YEARS = range(2000, 2100)
_TIME = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?(?:\s?([ap])\.?\s?m\b)?", re.IGNORECASE)
_DECORATION = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bat\b", re.IGNORECASE
)
_FORMATS = ("%d %b %y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %m %d")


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
        if moment.year in _YEARS:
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


@lru_cache(maxsize=10_000)  # trying every format is slow
def _parse_day(text: str, day_first: bool) -> date | None:
    if match := NUMERIC_DATE.match(text):
        day, month = (match[1], match[3]) if day_first else (match[3], match[1])
        year = match[4] if len(match[4]) == 4 else f"20{match[4]}"
        text = f"{year} {month} {day}"
    words = " ".join(re.findall(r"\w+", _DECORATION.sub("", text)))
    for form in _FORMATS:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()  # noqa: DTZ007
    return None
