"""The dates of a chat's messages, and the text that WhatsApp exports."""

import re
from collections.abc import Iterable, Iterator

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, ChatMessage, may_have_results
from bot.cogs.history.readers.results import ResultCollector
from bot.errors import Refusal
from bot.sheets import dates

# An iPhone writes `[08/01/2026, 09:05:00] Ann: hi`, and Android `08/01/2026, 09:05 - Ann: hi`. Some
# languages have a word before the time, and older versions a colon after it.
WHATSAPP_STAMP = re.compile(
    r"[\ufeff\u200e]*\[?(\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? (?:[^\W\d]{1,2} )?"
    r"\d\d?[:.]\d\d(?:[:.]\d\d)?"
    r"(?:\s?[ap]\.?\s?m\.?)?)(?:\]| [-–]|:) ",
    re.IGNORECASE,
)

_NAME_PADDING = "~ \u202f\u200e\u202a\u202c"  # WhatsApp puts these around strangers' names.


def read(messages: Iterable[tuple[str, ChatMessage]], collector: ResultCollector) -> None:
    """Collect the results in messages, each of which comes with its date as it was written."""
    days: dict[str, None] = {}  # in the file's order
    waiting = []  # for the end of the file, which may show whether the day or the month is first
    for stamp, message in messages:
        day = dates.split_clock(stamp)[0]
        if order_matters := len(set(dates.readings(day))) > 1:
            days[day] = None
        if not may_have_results(message):
            collector.read_message(message)
        elif order_matters:
            waiting.append((stamp, message))
        else:
            collector.read_message(message._replace(sent=dates.parse_time(stamp)))
    day_first, ambiguous = dates.guess_order(days)
    for stamp, message in waiting:
        # A paste has its puzzle's number, so it can do without a date.
        if ambiguous and message.author == OFFICIAL_APP_ID:
            raise ambiguous_refusal(ambiguous, collector.file)
        sent = None if ambiguous else dates.parse_time(stamp, day_first=day_first)
        collector.read_message(message._replace(sent=sent))


def whatsapp_messages(lines: Iterable[str]) -> Iterator[tuple[str, ChatMessage]]:
    """Yield each message of a WhatsApp chat with its date. Skip notices, which have no author."""
    for number, stamp, text in _whatsapp_entries(lines):
        author, colon, said = text.partition(": ")
        author = author.strip(_NAME_PADDING)
        if colon and author and "\n" not in author:
            yield stamp, ChatMessage(author[:100], said, None, line=number)


def _whatsapp_entries(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """Yield each entry's line number, date and text. An entry runs until the next date."""
    start, stamp = 0, ""
    parts: list[str] = []
    for number, line in enumerate(lines, 1):
        if match := WHATSAPP_STAMP.match(line):
            yield start, stamp, "".join(parts)
            start, stamp, parts = number, match[1], []
        parts.append(line[match.end() :] if match else line)
    yield start, stamp, "".join(parts)


def ambiguous_refusal(date: str, name: str) -> Refusal:
    return Refusal(
        "I can't tell whether {date} in {name} has the day or the month first. Write dates "
        "as 2026-03-27.",
        date=date,
        name=name,
    )
