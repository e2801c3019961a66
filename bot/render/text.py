"""Small pieces of Discord markdown."""

import re
from collections.abc import Sequence
from datetime import date

from bot.messages import _, ngettext

_NAME_LENGTH = 32
_INVISIBLE = re.compile("[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")
# Also what starts a mention, link, heading or list, which discord.py's own escaping lets through.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^-|(?<=^\d)\.|\.(?=gg/)")


def plain(text: str) -> str:
    """Somebody's text, shown as typed."""
    return _SPECIAL.sub(r"\\\g<0>", _INVISIBLE.sub(" ", text))


def name(text: str, length: int = _NAME_LENGTH) -> str:
    """A player who has deleted their data has none."""
    text = text or _("A former player")
    return plain(text if len(text) <= length else text[: length - 1] + "…")


def relative(time: int) -> str:
    return f"<t:{time}:R>"


def long_date(day: date) -> str:
    return _(
        "{weekday} {day} {month}",
        weekday=_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[
            day.weekday()
        ],
        day=day.day,
        month=month_name(day),
    )


def month_name(day: date) -> str:
    return _(
        "January February March April May June July August September October November December"
    ).split()[day.month - 1]


def heading(line: str) -> str:
    return f"### {line}"


def small(line: str) -> str:
    return f"-# {line}"


def warning(line: object) -> str:
    return f"⚠️ {line}"


def more(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count)


def dotted(*parts: object) -> str:
    return " · ".join(map(str, filter(None, parts)))


def lines(*parts: object) -> str:
    return "\n".join(map(str, filter(None, parts)))


def leading(items: Sequence[str], budget: int) -> Sequence[str]:
    """As many from the start as fit in `budget` bytes, which is how Discord runs out of room."""
    for count, item in enumerate(items):
        budget -= len(item.encode()) + 1
        if budget < 0:
            return items[:count]
    return items
