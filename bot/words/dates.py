"""This module reads a day, however a person or a spreadsheet has written it."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache

from bot.engine import LANGUAGES

YEARS = range(2000, 2100)

_LONGEST = 60  # characters
_TIME = re.compile(r"[t\s,]*(?:at )?\d\d?:\d\d.*")
_RANGE = re.compile(r"[^\W\d]\.? \d\d? ?[-–] ?\d\d?$|^\d\d? ?[-–] ?\d\d? [^\W\d]")  # Oct 20-26
_TOKEN = re.compile(r"\d+|[^\W\d]+")
_FILLERS = {
    "st", "nd", "rd", "th", "er", "o", "of", "the", "de", "den", "le", "г", "р", "r", "feira",
}  # fmt: skip
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_RECENT = timedelta(days=60)  # A day without a year is taken as past if it is this recent.


def parse_day(text: str, *, day_first: bool, today: date | None = None) -> date | None:
    """Return the day that a text names, or None if it names none.

    `day_first` settles a date such as 03/04. A date without a year is read only if `today` is
    given, and is then the next such day.
    """
    tokens = _TOKEN.findall(_TIME.sub("", text[:_LONGEST].lower()))
    numbers = [token for token in tokens if token.isdecimal()]
    words = [token for token in tokens if not token.isdecimal() and token not in _FILLERS]
    if not 0 < len(numbers) <= 3 or not all(_month(word) or _is_weekday(word) for word in words):
        return None
    if len(numbers) == 2 and any(map(_month, words)) and _RANGE.search(text[:_LONGEST]):
        return None
    # MAR is March, but also a Tuesday in Spanish and French, which would come before the month.
    month = next(filter(None, map(_month, reversed(words))), None) if len(numbers) < 3 else None
    with suppress(ValueError, OverflowError):
        day = _from_parts(numbers, month, today, day_first=day_first)
        return day if day and day.year in YEARS else None
    return None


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
    return date(
        earliest.year + ((month, int(day)) < (earliest.month, earliest.day)), month, int(day)
    )


def _from_one_number(digits: str) -> date | None:
    """Read 20261031, or the count of days that a spreadsheet shows for an unformatted date."""
    if len(digits) == 8:
        return date.fromisoformat(digits)
    return _SPREADSHEET_DAY_ZERO + timedelta(days=int(digits)) if len(digits) == 5 else None


@lru_cache(maxsize=1000)
def _month(word: str) -> int | None:
    """Return the number of the one month whose name, in any of our languages, starts so."""
    found = {number for name, number in _month_names() if len(word) >= 3 and name.startswith(word)}
    return found.pop() if len(found) == 1 else None


def _is_weekday(word: str) -> bool:
    return len(word) >= 2 and any(name.startswith(word) for name in _weekday_names())


@cache
def _month_names() -> set[tuple[str, int]]:
    from babel.dates import get_month_names  # imported late, as most files have no dates

    return {
        (name.lower(), number)
        for code in LANGUAGES
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, context, code).items()
    }


@cache
def _weekday_names() -> set[str]:
    from babel.dates import get_day_names

    return {
        name.lower() for code in LANGUAGES for name in get_day_names("wide", locale=code).values()
    }
