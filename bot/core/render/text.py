"""Building small pieces of Discord Markdown."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from datetime import date, time
from math import ceil
from unicodedata import bidirectional

from babel.dates import format_date, format_skeleton, format_time

from bot.messages import _, babel_locale, ngettext

_NAME_LENGTH = 32
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_INVISIBLE = re.compile("[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")
# Markdown, including what starts a mention, link, heading or list, which discord.py doesn't escape.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^-|(?<=^\d)\.|\.(?=gg/)")
_LINE, _SMALL_LINE = 27, 31  # how many characters a phone shows in a line
_SMALL_HEIGHT = 0.8  # of a line
_MARKUP = re.compile(r"[*|~`\\]|^-# |^#+ ", re.MULTILINE)
_MENTION = re.compile(r"<[@#t][^>]*>")


def plain(block: str) -> str:
    """Remove our own Markdown."""
    return _MARKUP.sub("", block)


def height(block: str) -> float:
    """Estimate how many lines a block of words takes on a phone."""
    total = 0.0
    for line in block.splitlines():
        length = len(_MENTION.sub(" " * 12, plain(line)))
        is_small = line.startswith("-# ")
        total += ceil(length / _SMALL_LINE) * _SMALL_HEIGHT if is_small else ceil(length / _LINE)
    return total


def within(room: float, blocks: Iterable[str | None]) -> list[str]:
    """Return the blocks that fit in so many lines. The most useful must come first."""
    kept = []
    for block in filter(None, blocks):
        if height(block) <= room:
            kept.append(block)
            room -= height(block)
    return kept


def small_within(room: float, line: str) -> str:
    """Return a line as subtext, cut short to fit in so many lines. It always gets one."""
    if height(small(line)) <= room:
        return small(line)
    length = max(int(room / _SMALL_HEIGHT), 1) * _SMALL_LINE
    return small(textwrap.shorten(line, length, placeholder="…", break_on_hyphens=False))


def escape(text: str) -> str:
    """Escape a user's text, so that Discord shows it as it was typed."""
    return _SPECIAL.sub(r"\\\g<0>", _INVISIBLE.sub(" ", text))


def name(text: str, length: int = _NAME_LENGTH) -> str:
    """Escape and shorten a name. An empty one belongs to a player who has deleted their data."""
    text = text or _("A former player")
    shown = escape(text if len(text) <= length else text[: length - 1] + "…")
    # Without Unicode isolates, figures after a right-to-left name would be laid out before it.
    right_to_left = not text.isascii() and any(bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{shown}\u2069" if right_to_left else shown


def relative_time(timestamp: int) -> str:
    """Return a timestamp that Discord shows relative to now, such as "in 2 hours"."""
    return f"<t:{timestamp}:R>"


def long_date(day: date) -> str:
    """Write a date with its weekday and without its year, as the reader's locale does."""
    locale = babel_locale()
    weekday = format_date(day, "EEEE", locale=locale)
    return f"{weekday}, {format_skeleton('MMMMd', day, locale=locale)}"


def short_date(day: date) -> str:
    return format_date(day, "medium", locale=babel_locale())


def day_and_month(day: date) -> str:
    return format_skeleton("MMMd", day, locale=babel_locale())


def full_date(day: date) -> str:
    """Write a date briefly, with both its weekday and its year."""
    return format_skeleton("yMMMEd", day, locale=babel_locale())


def time_of_day(moment: time) -> str:
    return format_time(moment, "short", locale=babel_locale())


def month_name(day: date) -> str:
    return format_date(day, "LLLL", locale=babel_locale())


def sentence_case(phrase: str) -> str:
    """Capitalise the first letter, and leave any capitals after it, which German needs."""
    return phrase[:1].upper() + phrase[1:]


def heading(line: str) -> str:
    return f"### {line}"


def small(line: str) -> str:
    """Format a line as Discord's small grey subtext."""
    return f"-# {line}"


def warning(line: object) -> str:
    return f"⚠️ {line}"


def and_more(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count)


def name_list(names: Sequence[str], total: int, budget: int) -> str:
    """List as many names as fit in `budget` bytes, one at least, and count the rest of `total`."""
    shown = take_fitting(names, budget) or names[:1]
    if not shown:
        return ngettext("{count} player", "{count} players", total)
    rest = and_more(total - len(shown)) if len(shown) < total else ""
    return f"{', '.join(shown)} {rest}".rstrip()


def rank(number: int) -> str:
    """Return a medal for the first three ranks, and the number for any other."""
    return _MEDALS.get(number, f"`#{number}`")


def join_dots(*parts: object) -> str:
    """Join the parts with " · ", skipping falsy ones so that `condition and text` is a part."""
    return " · ".join(map(str, filter(None, parts)))


def lines(*parts: object) -> str:
    """Join the parts with newlines, skipping falsy ones so that `condition and text` is a part."""
    return "\n".join(map(str, filter(None, parts)))


def take_fitting(items: Sequence[str], budget: int) -> Sequence[str]:
    """Return as many items from the start as fit in `budget` bytes, with a separator after each.

    The budget is in bytes because that is how Discord runs out of room.
    """
    for count, item in enumerate(items):
        budget -= len(item.encode()) + 1
        if budget < 0:
            return items[:count]
    return items
