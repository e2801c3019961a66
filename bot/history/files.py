"""This module reads results from exported chats, and from tables in CSV files or workbooks.

Each chat is read as a stream, because an export can be larger than memory.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, chain, islice
from typing import IO, Any, BinaryIO

import ijson

from bot.errors import Refusal
from bot.history import chats, dates, tables
from bot.history.chats import MAX_LINE_LENGTH, too_long_refusal
from bot.history.messages import ChatMessage
from bot.history.results import ResultCollector
from bot.words import spreadsheets
from bot.words.decoding import encoding_of

OnProgress = Callable[[], object]

MAX_DEPTH = 32

_SAMPLE_BYTES = 1_000_000
_JSON_START = re.compile(r'\{|\[\s*(?:[\[\]{"]|$)')  # other text may start with a bracket too
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read(
    file: BinaryIO,
    name: str,
    collector: ResultCollector,
    max_unpacked_mb: int,
    progress: OnProgress = lambda: None,
) -> None:
    """Add a file's results to the collector, and refuse a file that can't be read.

    `name` is the file's name, for refusals. `progress` is called after each piece is read.
    """
    collector.file = name
    sample = file.read(_SAMPLE_BYTES)
    file.seek(0)
    if sample.startswith(spreadsheets.ZIP_SIGNATURE):
        rows = _workbook_rows(file, name, max_unpacked_mb)
        first = list(islice(rows, tables.HEADING_WITHIN))
        index = tables.find_heading([cells for _, cells in first], name)
        tables.read(first[index][1], chain(first[index + 1 :], rows), collector)
        return
    encoding = encoding_of(sample, name)
    # An ASCII sample says nothing about the rest, so assume UTF-8, which the exporter writes.
    assume_utf8 = sample.isascii() and not encoding.lower().startswith("utf")
    text = io.TextIOWrapper(file, "utf-8" if assume_utf8 else encoding, newline="")
    try:
        start = sample.decode(text.encoding, "ignore").lstrip("\ufeff \r\n\t")
        if not start:
            raise Refusal("{name} is empty.", name=name)
        if _JSON_START.match(start):
            _read_json(_LimitedJsonStream(text, name, progress), name, collector)
        elif chats.WHATSAPP_STAMP.match(start):
            chats.read(chats.whatsapp_messages(_lines(text, name, progress), name), collector)
        else:
            _read_csv(_lines(text, name, progress), name, collector)
    except UnicodeError:
        raise Refusal("{name} has damaged text in it. Save it as UTF-8.", name=name) from None
    finally:
        text.detach()


class _LimitedJsonStream:
    """This class feeds JSON to ijson, and enforces the limits that ijson lacks.

    It refuses the file as soon as the nesting is too deep or one message is too long.
    """

    def __init__(self, text: IO[str], name: str, progress: OnProgress) -> None:
        self._text, self._name, self._progress = text, name, progress
        self._depth = self._message_bytes = 0
        self._in_string, self._pending_backslash = False, b""

    def read(self, size: int) -> bytes:
        chunk = self._text.read(size).encode()
        self._progress()
        steps = (1 if bracket in b"[{" else -1 for bracket in self._brackets_in(chunk))
        depths = list(accumulate(steps, initial=self._depth))
        self._depth = depths[-1]
        # Depth 2 is the array of messages, so a bracket at that depth starts or ends a message.
        at_boundary = len(depths) > 1 and min(depths) <= 2
        self._message_bytes = 0 if at_boundary else self._message_bytes + len(chunk)
        if max(depths) > MAX_DEPTH:
            raise Refusal(
                "{name} is nested deeper than the limit of {most}.", name=self._name, most=MAX_DEPTH
            )
        if self._message_bytes > MAX_LINE_LENGTH:
            raise too_long_refusal(self._name)
        return chunk

    def _brackets_in(self, chunk: bytes) -> bytes:
        """Return the brackets outside strings. A chunk may end inside a string or an escape."""
        unescaped = (self._pending_backslash + chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        self._pending_backslash = b"\\" if unescaped.endswith(b"\\") else b""
        pieces = unescaped.split(b'"')  # these are inside and outside a string by turns
        outside = pieces[1::2] if self._in_string else pieces[::2]
        if unescaped.count(b'"') % 2 == 1:
            self._in_string = not self._in_string
        return b"".join(outside).translate(None, _NOT_BRACKETS)


def _read_json(stream: _LimitedJsonStream, name: str, collector: ResultCollector) -> None:
    """Collect the results in a JSON export, one message at a time."""
    count = 0
    try:
        # Without `use_float`, a number of thousands of digits crashes ijson, and Python with it.
        for item in ijson.items(stream, "messages.item", use_float=True):
            _read_json_message(item, collector)
            count += 1
    except (ijson.JSONError, UnicodeError) as error:
        if _is_bad_encoding(error):
            raise
        raise Refusal(
            "{name} is JSON that is cut off or broken. Export it again.", name=name
        ) from None
    except (AttributeError, KeyError, TypeError, ValueError, ArithmeticError):
        count = 0  # it is valid JSON, but not in the exporter's form
    if not count:
        raise Refusal("{name} has no messages as DiscordChatExporter writes them.", name=name)


def _read_json_message(item: dict[str, Any], collector: ResultCollector) -> None:
    """Collect the names and results in one message of a JSON export."""
    author, mentioned = item["author"], item.get("mentions") or []
    for person in (author, *mentioned):
        if not person.get("isBot"):
            person_id = _parse_id(person["id"])
            collector.add_person(person_id, person.get("nickname"), person.get("name"))
    nicknames = Counter(person.get("nickname") for person in mentioned)
    unique = (p for p in mentioned if nicknames[p.get("nickname")] == 1 and "nickname" in p)
    mentions = {person["nickname"]: _parse_id(person["id"]) for person in unique}
    author_id, by_bot = _parse_id(author["id"]), bool(author.get("isBot"))
    sent = dates.parse(item["timestamp"])
    collector.read_message(ChatMessage(author_id, item["content"], sent, by_bot, mentions))


def _read_csv(lines: Iterator[str], name: str, collector: ResultCollector) -> None:
    """Find the heading of a CSV file, and read the rows below it with the heading's delimiter."""
    usual_limit = csv.field_size_limit(MAX_LINE_LENGTH)
    try:
        first = _first_lines(lines, name)
        split = [
            next(csv.reader([line], delimiter=_delimiter(line), skipinitialspace=True))
            for line in first
        ]
        index = tables.find_heading(split, name)
        below = chain(first[index + 1 :], lines)
        rows = _csv_rows(below, _delimiter(first[index]), index + 1, name)
        tables.read(split[index], rows, collector)
    finally:
        csv.field_size_limit(usual_limit)


def _first_lines(lines: Iterator[str], name: str) -> list[str]:
    """Return the lines among which the heading must be."""
    first: list[str] = []
    try:
        first.extend(line.lstrip("\ufeff") for line in islice(lines, tables.HEADING_WITHIN))
    except UnicodeError as error:
        if _is_bad_encoding(error):
            raise
        raise tables.cut_off_refusal(name, len(first) + 1) from None
    return first


def _delimiter(line: str) -> str:
    return max(",;\t|", key=re.sub(r'"[^"]*"', "", line).count)


def _csv_rows(lines: Iterator[str], delimiter: str, above: int, name: str) -> Iterator[tables.Row]:
    """Yield the rows in some lines, which have `above` lines of the file before them."""
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, cells
            line = above + reader.line_num + 1
    except (csv.Error, UnicodeError) as error:
        if _is_bad_encoding(error):
            raise
        if "field limit" in str(error):
            raise too_long_refusal(name) from None
        raise tables.cut_off_refusal(name, line) from None


def _workbook_rows(file: BinaryIO, name: str, max_unpacked_mb: int) -> Iterator[tables.Row]:
    """Yield a workbook's rows as they would be in CSV, and hold them to the same limits.

    A workbook stores a repeated text once and an empty cell not at all, so its rows can be far
    larger than its unpacked size.
    """
    total = width = 0
    for line, cells in enumerate(spreadsheets.rows(file, name, max_unpacked_mb), 1):
        width = max(width, len(cells))
        size = sum(map(len, cells)) + width + 1
        total += size
        if size > MAX_LINE_LENGTH:
            raise too_long_refusal(name)
        if total > max_unpacked_mb * 2**20:
            raise Refusal(
                "{name} unpacks to more than the limit of {most} MB.",
                name=name,
                most=max_unpacked_mb,
            )
        yield line, cells + [""] * (width - len(cells))


def _lines(text: IO[str], name: str, progress: OnProgress) -> Iterator[str]:
    """Yield the lines of a file, and refuse one that is too long without reading all of it."""
    while line := text.readline(MAX_LINE_LENGTH + 1):
        if len(line) > MAX_LINE_LENGTH:
            raise too_long_refusal(name)
        progress()
        yield line


def _parse_id(value: str) -> int:
    """Return an ID from a JSON export, or raise ValueError if it can't be one."""
    if not 0 < int(str(value)) < 2**63:  # `str` makes a float fail, since it has been rounded
        raise ValueError(value)
    return int(value)


def _is_bad_encoding(error: Exception) -> bool:
    """Return whether the error is from invalid bytes, and not from a file cut off mid-character."""
    return isinstance(error, UnicodeError) and "end of data" not in str(error)
