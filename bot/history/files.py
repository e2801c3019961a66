"""This module reads results from DiscordChatExporter's JSON and CSV, and from plain tables.

Each file is read as a stream, because an export can be larger than memory.
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import accumulate, islice
from typing import IO, Any, BinaryIO

import ijson

from bot.errors import Refusal
from bot.history import results
from bot.history.results import ChatMessage, IdOrName, ResultCollector, Score, UnreadReason
from bot.words.decoding import encoding_of

OnProgress = Callable[[], object]

MAX_DEPTH = 32
MAX_LINE_LENGTH = 1_000_000

_SAMPLE_BYTES = 1_000_000
# Each column's labels are in order of preference. Beside a date, `#` probably just counts rows.
_ID_LABELS = ("user id", "player id", "discord id")
_PLAYER_LABELS = ("player", "name", "user", "username", "member", *_ID_LABELS, "id")
_PUZZLE_LABELS = (
    "puzzle", "puzzle number", "wordle number", "date", "wordle", "day", "number", "game", "#", "no"
)  # fmt: skip
_SCORE_LABELS = ("guesses", "tries", "attempts", "score", "result")
_OLD_EXPORT_DATE_FORMATS = ("%m/%d/%Y %I:%M %p", "%d-%b-%y %I:%M %p")  # before November 2023
_NUMERIC_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b")
_TABLE_DATE_FORMATS = (
    "%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%Y/%m/%d"
)  # fmt: skip
_SCORE_CELL = re.compile(r"([1-6xX])(?:[.,]0+|/6)?(\*?)")
_PUZZLE_ZERO_SERIAL = 44_366  # the date of puzzle 0, as a spreadsheet's serial number
_SPREADSHEET_DIGITS = 15  # a spreadsheet rounds a number to this many digits
_ROUNDED_ID = re.compile(r"\d[.,]\d*E\+1[78]", re.IGNORECASE)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read(
    file: BinaryIO, name: str, collector: ResultCollector, progress: OnProgress = lambda: None
) -> None:
    """Add a file's results to the collector, and refuse a file that can't be read.

    `name` is the file's name, for refusals. `progress` is called after each piece is read.
    """
    sample = file.read(_SAMPLE_BYTES)
    encoding = encoding_of(sample, name)
    # An ASCII sample says nothing about the rest, so assume UTF-8, which the exporter writes.
    assume_utf8 = sample.isascii() and not encoding.lower().startswith("utf")
    file.seek(0)
    text = io.TextIOWrapper(file, "utf-8" if assume_utf8 else encoding, newline="")
    try:
        start = sample.decode(text.encoding, "ignore").lstrip("\ufeff \r\n\t")
        if not start:
            raise Refusal("{name} is empty.", name=name)
        if start[0] in "{[":
            _read_json(_LimitedJsonStream(text, name, progress), name, collector)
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
            raise _too_long_refusal(self._name)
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
    sent = _parse_time(item["timestamp"])
    collector.read_message(ChatMessage(author_id, item["content"], sent, by_bot, mentions))


def _read_csv(lines: Iterator[str], name: str, collector: ResultCollector) -> None:
    """Find the heading of a CSV file, and read the rows as an export or as a table of scores."""
    for line in islice(lines, 20):  # there may be a title above the heading
        delimiter = max(",;\t|", key=line.count)
        heading = [
            " ".join(cell.strip('"\ufeff \r\n').lower().replace("_", " ").split())
            for cell in line.split(delimiter)
        ]
        rows = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
        filled_rows = (row for row in rows if any(map(str.strip, row)))
        records = (dict(zip(heading, row, strict=False)) for row in filled_rows)
        try:
            if {"authorid", "date", "content"} <= set(heading):
                _read_export_rows(heading, records, name, collector)
                return
            if columns := _table_columns(heading):
                _read_table_rows(columns, records, name, collector)
                return
        except (csv.Error, UnicodeError) as error:
            if _is_bad_encoding(error):
                raise
            raise Refusal(
                "{name} is CSV that is cut off or broken, {line} lines below its heading.",
                name=name,
                line=rows.line_num,
            ) from None
    raise Refusal(
        "{name} is neither a DiscordChatExporter export nor a table with the headings `player`, "
        "`date` or `puzzle`, and `score`.",
        name=name,
    )


def _lines(text: IO[str], name: str, progress: OnProgress) -> Iterator[str]:
    """Yield the lines of a file, and refuse one that is too long without reading all of it."""
    while line := text.readline(MAX_LINE_LENGTH + 1):
        if len(line) > MAX_LINE_LENGTH:
            raise _too_long_refusal(name)
        progress()
        yield line


def _read_export_rows(
    heading: list[str], records: Iterable[dict[str, str]], name: str, collector: ResultCollector
) -> None:
    """Collect the results in a CSV export, in which each row is a message."""
    authors, columns = set(), set(filter(None, heading))
    for record in records:
        author = _parse_player(record.get("authorid", ""), name)
        if not (columns <= record.keys() and isinstance(author, int)):
            raise csv.Error
        authors.add(author)
        collector.add_person(author, record.get("author", "").partition("#")[0])
        collector.read_message(ChatMessage(author, record["content"], _parse_time(record["date"])))
    _check_ids_not_rounded(authors, name)


def _read_table_rows(
    columns: list[str], records: Iterable[dict[str, str]], name: str, collector: ResultCollector
) -> None:
    """Collect the results in a table whose rows give a player, a puzzle or date, and a score."""
    # Cut long cells short, because normalising a run of combining marks takes quadratic time.
    rows = [[record.get(key, "").strip()[:200] for key in columns] for record in records]
    parse_puzzle = _make_puzzle_parser([row[2] for row in rows], name)
    ids = set()
    for id_cell, name_cell, day, result in rows:
        player, display_name = _parse_player(id_cell, name), _parse_player(name_cell, name)
        if not isinstance(player, int):
            player = display_name
        elif isinstance(display_name, str):
            collector.add_person(player, display_name)
        if isinstance(player, int):
            ids.add(player)
        scored = _SCORE_CELL.fullmatch(unicodedata.normalize("NFKC", result))
        number = parse_puzzle(unicodedata.normalize("NFKC", day))
        if player and scored and number is not None:
            collector.add(player, number, Score(results.parse_guesses(scored[1]), bool(scored[2])))
        else:
            collector.unread[UnreadReason.ROW] += 1
    _check_ids_not_rounded(ids, name)


def _make_puzzle_parser(cells: list[str], name: str) -> Callable[[str], int | None]:
    """Return a function that turns a cell of this column into a puzzle number, or None.

    It needs the whole column because 03/04 could be either of two days. The file is refused unless
    another of its dates shows whether the day or the month comes first.
    """
    dates = [match for cell in cells if (match := _NUMERIC_DATE.match(cell))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in dates)
    month_first = any(int(match[3]) > 12 for match in dates)
    ambiguous = next((match[0] for match in dates if int(match[1]) != int(match[3])), None)
    if ambiguous and day_first == month_first:
        raise Refusal(
            "I can't tell whether {date} in {name} has the day or the month first. Write dates "
            "as 2026-03-27.",
            date=ambiguous,
            name=name,
        )

    @lru_cache(maxsize=10_000)  # trying every date format is slow
    def parse_puzzle(cell: str) -> int | None:
        if digits := re.fullmatch(r"#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?:[.,]0)?", cell):
            number = int(re.sub(r"\D", "", digits[1]))
            return number - _PUZZLE_ZERO_SERIAL if number >= _PUZZLE_ZERO_SERIAL else number
        with suppress(ValueError):
            if match := _NUMERIC_DATE.match(cell):
                day, month = (match[1], match[3]) if day_first else (match[3], match[1])
                return results.puzzle_on(date(int(match[4]) % 100 + 2000, int(month), int(day)))
        moment = _parse_time(cell, _TABLE_DATE_FORMATS)
        return results.puzzle_on(moment.date()) if moment else None

    return parse_puzzle


def _parse_time(text: str, formats: Iterable[str] = _OLD_EXPORT_DATE_FORMATS) -> datetime | None:
    """Parse a time in ISO format or one of `formats`, or return None.

    The time keeps its own zone, so that its date is the date where the file was made.
    """
    for form in [None, *formats]:
        with suppress(ValueError):
            moment = datetime.strptime(text, form) if form else datetime.fromisoformat(text)  # noqa: DTZ007
            return moment.replace(tzinfo=moment.tzinfo or UTC)
    return None


def _parse_player(cell: str, name: str) -> IdOrName:
    """Return the Discord ID in a cell, or else the name in it. Refuse an ID such as 4.1E+17."""
    if _ROUNDED_ID.fullmatch(cell):
        raise _rounded_ids_refusal(name)
    digits = re.fullmatch(r"(?:<@!?|')?([1-9]\d{16,18})>?", cell)
    return int(digits[1]) if digits and int(digits[1]) < 2**63 else cell.removeprefix("@")[:100]


def _check_ids_not_rounded(ids: set[int], name: str) -> None:
    """Refuse a file whose IDs all end in zeros, which means that a spreadsheet rounded them.

    One ID may end in zeros by chance, but not all of them.
    """
    if ids and all(int(str(each)[_SPREADSHEET_DIGITS:]) == 0 for each in ids):
        raise _rounded_ids_refusal(name)


def _parse_id(value: str) -> int:
    """Return an ID from a JSON export, or raise ValueError if it can't be one."""
    if not 0 < int(str(value)) < 2**63:  # `str` makes a float fail, since it has been rounded
        raise ValueError(value)
    return int(value)


def _table_columns(heading: list[str]) -> list[str] | None:
    """Return the labels of the ID, player, puzzle and score columns, or None if one is missing.

    If there is no column of IDs, the player's column serves as both.
    """
    kinds = (_ID_LABELS + _PLAYER_LABELS, _PLAYER_LABELS, _PUZZLE_LABELS, _SCORE_LABELS)
    columns = [next((label for label in labels if label in heading), "") for labels in kinds]
    return columns if all(columns) else None


def _is_bad_encoding(error: Exception) -> bool:
    """Return whether the error is from invalid bytes, and not from a file cut off mid-character."""
    return isinstance(error, UnicodeError) and "end of data" not in str(error)


def _rounded_ids_refusal(name: str) -> Refusal:
    return Refusal("A spreadsheet has rounded the IDs in {name}. Use the original file.", name=name)


def _too_long_refusal(name: str) -> Refusal:
    return Refusal("{name} has a line or a message larger than the limit of 1 MB.", name=name)
