"""This module dates the messages of a chat, and reads the text that WhatsApp exports."""

import re
from collections.abc import Iterable, Iterator

from bot.errors import Refusal
from bot.history import dates
from bot.history.messages import OFFICIAL_APP_ID, ChatMessage, may_have_results
from bot.history.results import ResultCollector

MAX_LINE_LENGTH = 1_000_000

# An iPhone writes `[08/01/2026, 09:05:00] Ann: hi`, and Android `08/01/2026, 09:05 - Ann: hi`.
WHATSAPP_STAMP = re.compile(
    r"[\ufeff\u200e]*\[?(\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? \d\d?[:.]\d\d(?:[:.]\d\d)?"
    r"(?:\s?[ap]\.?\s?m\.?)?)(?:\]| [-–]) ",
    re.IGNORECASE,
)

_NAME_PADDING = "~ \u202f\u200e\u202a\u202c"  # WhatsApp puts these around strangers' names.


def read(messages: Iterable[tuple[str, ChatMessage]], collector: ResultCollector) -> None:
    """Collect the results in messages, each of which comes with its date as it was written."""
    days: dict[str, None] = {}  # in the file's order
    waiting = []  # for the end of the file, which may show whether the day or the month is first
    for stamp, message in messages:
        if numeric := dates.NUMERIC_DATE.match(stamp):
            days[numeric[0]] = None
        if not may_have_results(message):
            collector.read_message(message)
        elif numeric:
            waiting.append((stamp, message))
        else:
            collector.read_message(message._replace(sent=dates.parse(stamp)))
    try:
        day_first = dates.is_day_first(days, collector.file)
    except Refusal:
        if any(message.author == OFFICIAL_APP_ID for _, message in waiting):
            raise
        day_first = None  # A paste has its puzzle's number, so it can do without a date.
    for stamp, message in waiting:
        sent = None if day_first is None else dates.parse(stamp, day_first=day_first)
        collector.read_message(message._replace(sent=sent))


def whatsapp_messages(lines: Iterable[str], name: str) -> Iterator[tuple[str, ChatMessage]]:
    """Yield each message of a WhatsApp chat with its date. Skip notices, which have no author."""
    for number, stamp, text in _whatsapp_entries(lines, name):
        author, colon, said = text.partition(": ")
        author = author.strip(_NAME_PADDING)
        if colon and author and "\n" not in author:
            yield stamp, ChatMessage(author[:100], said, None, line=number)


def _whatsapp_entries(lines: Iterable[str], name: str) -> Iterator[tuple[int, str, str]]:
    """Yield each entry's line number, date and text. An entry runs until the next date."""
    start, stamp, size = 0, "", 0
    parts: list[str] = []
    for number, line in enumerate(lines, 1):
        if match := WHATSAPP_STAMP.match(line):
            yield start, stamp, "".join(parts)
            start, stamp, size, parts = number, match[1], 0, []
        parts.append(line[match.end() :] if match else line)
        size += len(line)
        if size > MAX_LINE_LENGTH:
            raise too_long_refusal(name)
    yield start, stamp, "".join(parts)


def too_long_refusal(name: str) -> Refusal:
    return Refusal("{name} has a line or a message larger than the limit of 1 MB.", name=name)
