"""Small pieces of Discord markdown."""

import re
from collections.abc import Sequence
from datetime import date
from unicodedata import bidirectional

from bot.messages import N_, _, ngettext

_NAME_LENGTH = 32
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_INVISIBLE = re.compile("[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")
# Also what starts a mention, link, heading or list, which discord.py's own escaping lets through.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^-|(?<=^\d)\.|\.(?=gg/)")


def plain(text: str) -> str:
    """Somebody's text, shown as typed."""
    return _SPECIAL.sub(r"\\\g<0>", _INVISIBLE.sub(" ", text))


def name(text: str, length: int = _NAME_LENGTH) -> str:
    """A player who has deleted their data has none."""
    text = text or _("A former player")
    shown = plain(text if len(text) <= length else text[: length - 1] + "…")
    # Isolated, or the figures after a right-to-left name would be laid out before it.
    leftward = not text.isascii() and any(bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{shown}\u2069" if leftward else shown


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


def some(names: Sequence[str], of: int, budget: int) -> str:
    """As many names as fit, and a count of the rest."""
    shown = leading(names, budget)
    if not shown:
        return ngettext("{count} player", "{count} players", of)
    return f"{', '.join(shown)} {more(of - len(shown)) if len(shown) < of else ''}".rstrip()


def rank(place: int) -> str:
    return _MEDALS.get(place, f"`#{place}`")


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    forms = {1: N_("{number}st"), 2: N_("{number}nd"), 3: N_("{number}rd")}
    return _(forms[last], number=number) if last in forms else _("{number}th", number=number)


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
