"""Counting days, by the date in a place's zone and never in spans of 24 hours.

A day is a puzzle's number: day 1 is 1 January 2026.
"""

from calendar import monthrange
from datetime import date, datetime, time, timedelta

from bot.core.codes import Period
from bot.core.service.zones import clock_of
from bot.core.storage import Db, places
from bot.core.storage.places import Place

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# How long after midnight a daily that was begun in time can still be finished.
GRACE = 3 * HOUR

_NEVER = 2**31  # a day later than any
_DAY_ZERO = date(2025, 12, 31)


def local_time(place: Place, now: int) -> datetime:
    return datetime.fromtimestamp(now, clock_of(place.zone))


def today(place: Place, now: int) -> int:
    return max(day_of(local_time(place, now).date()), place.earliest_day)


def today_in(db: Db, place_id: int, now: int) -> int:
    return today(places.get(db, place_id), now)


def day_of(when: date) -> int:
    return (when - _DAY_ZERO).days


def date_of(day: int) -> date:
    return _DAY_ZERO + timedelta(days=day)


def end_of(place: Place, day: int) -> int:
    return at_hour(place, day + 1, 0)


def at_hour(place: Place, day: int, hour: int) -> int:
    return int(datetime.combine(date_of(day), time(hour), clock_of(place.zone)).timestamp())


def periods(day: int, season: int) -> dict[str, int]:
    """Return the number of each period that a day belongs to. Weeks begin on Monday."""
    when = date_of(day)
    return {
        Period.TODAY: day,
        Period.WEEK: day - when.weekday(),
        Period.MONTH: when.year * 100 + when.month,
        Period.SEASON: season,
        Period.ALL: 0,
    }


def days_of(period: str, ordinal: int) -> range:
    """Return the days that a period can hold. A season can hold any."""
    match period:
        case Period.TODAY:
            return range(ordinal, ordinal + 1)
        case Period.WEEK:
            return range(ordinal, ordinal + 7)
        case Period.MONTH:
            year, month = divmod(ordinal, 100)
            first = (date(year, month, 1) - _DAY_ZERO).days
            return range(first, first + monthrange(year, month)[1])
    return range(_NEVER)


def days_around(day: int, period: str) -> range:
    """Return all the days of the week or month that a day is in."""
    return days_of(period, periods(day, 0)[period])
