"""Results in exported chats, and in tables in CSV files or workbooks.

Each chat is read as a stream, because an export can be larger than memory.
"""

import csv
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from types import SimpleNamespace
from typing import IO, Any, BinaryIO, cast
from zipfile import BadZipFile, ZipFile

import ijson

from bot.cogs.history.readers import chats, headings, tables
from bot.cogs.history.readers.messages import ChatMessage
from bot.cogs.history.readers.results import ResultCollector
from bot.cogs.history.readers.tables import NumberedRow
from bot.errors import Refusal
from bot.sheets import dates, opening

_SAMPLE_BYTES = 1_000_000
_JSON_START = re.compile(r'\{|\[\s*(?:[\[\]{"]|$)')  # other text may start with a bracket too
_LONGEST_FIELD = 2**31 - 1  # csv's own limit is less than a long message


def read(file: BinaryIO, name: str, collector: ResultCollector) -> None:
    """Add a file's results to the collector, and refuse a file that can't be read."""
    collector.file = name
    sample = file.read(_SAMPLE_BYTES)
    file.seek(0)
    if not sample.startswith(opening.ZIP_SIGNATURE):
        _read_text(file, sample, name, collector)
    elif chat := _zipped_chat(file):
        try:
            _read_text(chat, chat.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES] or b" ", name, collector)
        except (BadZipFile, zlib.error, EOFError):
            raise tables.cut_off_refusal(name, 1) from None
    else:
        file.seek(0)
        _read_workbook(file, name, collector)


def _zipped_chat(file: BinaryIO) -> io.BufferedReader | None:
    """Open the one text file in a ZIP, as WhatsApp exports a chat."""
    with suppress(BadZipFile, RuntimeError, NotImplementedError):  # The last two: it is locked.
        archive = ZipFile(file)
        texts = [each for each in archive.namelist() if each.lower().endswith(".txt")]
        if len(texts) == 1 or "_chat.txt" in texts:
            chat = archive.open(texts[0] if len(texts) == 1 else "_chat.txt")
            return io.BufferedReader(cast(io.RawIOBase, chat), _SAMPLE_BYTES)
    return None


def _read_text(file: BinaryIO, sample: bytes, name: str, collector: ResultCollector) -> None:
    text = io.TextIOWrapper(file, opening.encoding_of(sample, name), newline="")
    try:
        start = sample.decode(text.encoding, "ignore").lstrip("\ufeff \r\n\t")
        if not start:
            raise Refusal("{name} is empty.", name=name)
        if _JSON_START.match(start):
            _read_json(text, name, collector)
        elif chats.WHATSAPP_STAMP.match(start):
            chats.read(chats.whatsapp_messages(_lines(text, name)), collector)
        else:
            _read_csv(_lines(text, name), name, collector)
    except UnicodeError:
        raise Refusal("{name} has damaged text in it. Save it as UTF-8.", name=name) from None
    finally:
        text.detach()


def _read_json(text: IO[str], name: str, collector: ResultCollector) -> None:
    stream = SimpleNamespace(read=lambda size: text.read(size).encode())  # ijson wants UTF-8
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
    author, mentioned = item["author"], item.get("mentions") or []
    for person in (author, *mentioned):
        if not person.get("isBot"):
            person_id = _parse_id(person["id"])
            collector.add_person(person_id, person.get("nickname"), person.get("name"))
    nicknames = Counter(person.get("nickname") for person in mentioned)
    unique = (p for p in mentioned if nicknames[p.get("nickname")] == 1 and "nickname" in p)
    mentions = {person["nickname"]: _parse_id(person["id"]) for person in unique}
    author_id, by_bot = _parse_id(author["id"]), bool(author.get("isBot"))
    sent = dates.parse_time(item["timestamp"])
    collector.read_message(ChatMessage(author_id, item["content"], sent, by_bot, mentions))


def _read_workbook(file: BinaryIO, name: str, collector: ResultCollector) -> None:
    rows, sheet_count = opening.workbook_rows(file, name)
    first = list(islice(rows, headings.HEADING_WITHIN))
    try:
        index = headings.find_heading(first, name, can_ask=collector.can_ask and sheet_count == 1)
    except Refusal as problem:
        if sheet_count == 1:
            raise
        raise Refusal("{problem} I read only the sheet that was open.", problem=problem) from None
    tables.read(first[index], enumerate(chain(first[index + 1 :], rows), index + 2), collector)


def _read_csv(lines: Iterator[str], name: str, collector: ResultCollector) -> None:
    """Find the heading of a CSV file, and read the rows below it with the heading's delimiter."""
    first = [line.lstrip("\ufeff") for line in islice(lines, headings.HEADING_WITHIN)]
    split = [next(iter(opening.split_rows([line])), []) for line in first]
    index = headings.find_heading(split, name, can_ask=collector.can_ask)
    delimiter = opening.delimiter_of([first[index]])
    rows = _csv_rows(chain(first[index + 1 :], lines), delimiter, index + 1, name)
    csv.field_size_limit(_LONGEST_FIELD)
    tables.read(split[index], rows, collector)


def _csv_rows(lines: Iterator[str], delimiter: str, above: int, name: str) -> Iterator[NumberedRow]:
    """Yield the rows in some lines, which have `above` lines of the file before them."""
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, cells
            line = above + reader.line_num + 1
    except csv.Error:
        raise tables.cut_off_refusal(name, line) from None


def _lines(text: IO[str], name: str) -> Iterator[str]:
    """Yield the lines of a file, and refuse one that ends in the middle of a character."""
    number = 1
    try:
        while line := text.readline():
            yield line
            number += 1
    except UnicodeError as error:
        if _is_bad_encoding(error):
            raise
        raise tables.cut_off_refusal(name, number) from None


def _parse_id(value: str) -> int:
    """Return an ID from a JSON export, or raise ValueError if it can't be one."""
    if not 0 < int(str(value)) < 2**63:  # `str` makes a float fail, since it has been rounded
        raise ValueError(value)
    return int(value)


def _is_bad_encoding(error: Exception) -> bool:
    """Return whether the error is from invalid bytes, and not from a file cut off mid-character."""
    return isinstance(error, UnicodeError) and "end of data" not in str(error)
