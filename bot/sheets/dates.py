"""Dates and times, however a person or a spreadsheet has written them.

dateutil knows only English, and both it and dateparser take `march` or `12` for a whole date.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache

from babel import Locale

LANGUAGES = ("en", "es", "de", "fr", "pt", "nl", "pl", "sv", "tr", "ru", "uk")

_YEARS = range(2000, 2100)
_LONGEST = 60  # characters
_CLOCK = re.compile(
    r"(?:(?<=\d)t|\b[^\W\d]{1,2}\.? )?"  # as in `at 9:05` and `um 9:05`
    r"(\d\d?)[:h](\d\d)(?:[:.](\d\d))?(?:\s?([ap])\.?\s?m\b)?",
    re.IGNORECASE,
)
_DOTTED_CLOCK = re.compile(r"^((?:\d+[./-]){2}\d+,? \d\d?)\.(?=\d\d)")  # 27.3.2026 9.05
_DOTTED_DAY = re.compile(r"\d\d?\. ?\d\d?\.")  # Whoever writes 3.4. puts the day first.
_RANGE = re.compile(r"[^\W\d]\.? \d\d? ?[-–] ?\d\d?$|^\d\d? ?[-–] ?\d\d? [^\W\d]")  # Oct 20-26
_FILLERS = {
    "st", "nd", "rd", "th", "er", "o", "of", "the", "de", "den", "le", "г", "р", "r", "feira",
}  # fmt: skip
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_RECENT = timedelta(days=60)  # A day without a year is taken as past if it is this recent.


def parse_time(text: str, *, day_first: bool = False) -> datetime | None:
    """Return the date and time in a text, with its offset if it is in ISO format, or None."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.strip().replace(" UTC", "Z"))
        return moment if moment.year in _YEARS else None
    written, clock = split_clock(text)
    if (day := parse_day(written, day_first=day_first)) is None:
        return None
    hour, minute, second, half = clock.groups("") if clock else ("0", "0", "", "")
    hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
    try:
        return datetime.combine(day, time(hours, int(minute), int(second or 0)))
    except ValueError:
        return None


@lru_cache(maxsize=10_000)  # a chat has many messages on each day
def parse_day(text: str, *, day_first: bool, today: date | None = None) -> date | None:
    """Return the day that a text names, or None if it names none.

    `day_first` settles a date such as 03/04. A date without a year is read only if `today` is
    given, and is then the next such day.
    """
    text = split_clock(text)[0].lower()
    numbers = re.findall(r"\d+", text)
    words = [word for word in re.findall(r"[^\W\d]+", text) if word not in _FILLERS]
    if not 0 < len(numbers) <= 3 or not all(_month(word) or _is_weekday(word) for word in words):
        return None
    if len(numbers) == 2 and any(map(_month, words)) and _RANGE.search(text):
        return None
    # MAR is March, but also a Tuesday in Spanish and French, which would come before the month.
    month = next(filter(None, map(_month, reversed(words))), None) if len(numbers) < 3 else None
    with suppress(ValueError, OverflowError):
        day = _from_parts(numbers, month, today, day_first=day_first)
        return day if day and day.year in _YEARS else None
    return None


@lru_cache(maxsize=10_000)
def readings(text: str, today: date | None = None) -> tuple[date | None, date | None]:
    """Return the day that a text names if the day comes first, and if the month does."""
    first, second = (parse_day(text, day_first=order, today=today) for order in (True, False))
    return first, second


def guess_order(texts: Iterable[str], today: date | None = None) -> tuple[bool, str | None]:
    """Return whether a file's dates have the day first, and one to ask about if none settles it."""
    days = dict.fromkeys(split_clock(text)[0] for text in texts)
    both = [(text, *readings(text, today)) for text in days]
    day_first = any(a and (not b or _DOTTED_DAY.match(text)) for text, a, b in both)
    month_first = any(b and not a for _text, a, b in both)
    ambiguous = next((text for text, a, b in both if a != b), None)
    return day_first, ambiguous if day_first == month_first else None


def names_day_or_month(text: str) -> bool:
    """Return whether a text is only the name of a weekday or a month, as `Thu` and `März` are."""
    return text.lower().rstrip(".") in _bare_names()


def split_clock(text: str) -> tuple[str, re.Match[str] | None]:
    """Return the part of a text that comes before any time of day, and that time."""
    text = _DOTTED_CLOCK.sub(r"\1:", text.strip()[:_LONGEST])
    clock = _CLOCK.search(text)
    return (text[: clock.start()].rstrip(", ") if clock else text), clock


def _from_parts(
    numbers: list[str], month: int | None, today: date | None, *, day_first: bool
) -> date | None:
    year = numbers.pop(0) if len(numbers) > 1 and len(numbers[0]) == 4 else None
    if month:
        day, *rest = numbers
    elif len(numbers) == 1:
        return None if year else _from_one_number(numbers[0])
    else:
        first, second, *rest = numbers
        day, month = (first, int(second)) if day_first and not year else (second, int(first))
    if year := year or next(iter(rest), None):
        return date(int(year) + (2000 if len(year) == 2 else 0), month, int(day))
    if today is None:
        return None
    earliest = today - _RECENT
    is_next_year = (month, int(day)) < (earliest.month, earliest.day)
    return date(earliest.year + is_next_year, month, int(day))


def _from_one_number(digits: str) -> date | None:
    """Read 20261031, or the count of days that a spreadsheet shows for an unformatted date."""
    if len(digits) == 8:
        return date.fromisoformat(digits)
    return _SPREADSHEET_DAY_ZERO + timedelta(days=int(digits)) if len(digits) == 5 else None


@lru_cache(maxsize=1000)
def _month(word: str) -> int | None:
    """Return the number of the one month whose name, in any of our languages, starts so."""
    found = {n for name, n in _names("months") if len(word) >= 3 and name.startswith(word)}
    return found.pop() if len(found) == 1 else None


def _is_weekday(word: str) -> bool:
    return len(word) >= 2 and any(name.startswith(word) for name, _number in _names("days"))


@cache
def _bare_names() -> set[str]:
    return {name.rstrip(".") for name, _number in _names("days") | _names("months")}


@cache
def _names(kind: str) -> set[tuple[str, int]]:
    """Return the names of the months or the days in all our languages, with their numbers."""
    return {
        (name.lower(), number)
        for code in LANGUAGES
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in getattr(Locale(code), kind)[context][width].items()
    }
