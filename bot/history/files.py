"""DiscordChatExporter's JSON and CSV, and plain spreadsheets. Each is read as a stream."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import accumulate, chain, islice
from typing import IO, Any, BinaryIO

import ijson

from bot.errors import Refusal
from bot.history.results import Findings, Message, Score, Unread, Who, guesses_in, puzzle_on
from bot.words.decoding import encoding_of

DEEPEST = 32
LONGEST_LINE = 1_000_000

_SAMPLE_BYTES = 1_000_000
# Headings, the surest first: beside a date, `#` is more likely to count rows than puzzles.
_ID = ("user id", "player id", "discord id")
_PLAYER = ("player", "name", "user", "username", "member", *_ID, "id")
_WHEN = (
    "puzzle", "puzzle number", "wordle number", "date", "wordle", "day", "number", "game", "#", "no"
)  # fmt: skip
_SCORE = ("guesses", "tries", "attempts", "score", "result")
_OLD_DATES = ("%m/%d/%Y %I:%M %p", "%d-%b-%y %I:%M %p")  # the exporter's, before November 2023
_SHORT_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b")
_SPELT_DATES = (
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
    "%Y/%m/%d",
)
_SERIAL_ZERO = 44_366  # the day of puzzle 0, as spreadsheets count days
_SPREADSHEET_DIGITS = 15
_ROUNDED_ID = re.compile(r"\d[.,]\d*E\+1[78]", re.IGNORECASE)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read(
    file: BinaryIO, name: str, findings: Findings, progress: Callable[[], object] = lambda: None
) -> None:
    sample = file.read(_SAMPLE_BYTES)
    encoding = encoding_of(sample, name)
    # A start that is all ASCII tells nothing, and the exporter writes UTF-8.
    plain = sample.isascii() and not encoding.lower().startswith("utf")
    file.seek(0)
    text = _Watched(file, "utf-8" if plain else encoding, newline="")
    text.progress = progress
    try:
        start = sample.decode(text.encoding, "ignore").lstrip("\ufeff \r\n\t")
        if not start:
            raise Refusal("{name} is empty.", name=name)
        (_read_json if start[0] in "{[" else _read_csv)(text, name, findings)
    except UnicodeError:
        raise Refusal("{name} has damaged text in it. Save it as UTF-8.", name=name) from None
    finally:
        text.detach()


class _Watched(io.TextIOWrapper):
    progress: Callable[[], object]

    def read(self, size: int | None = -1, /) -> str:
        self.progress()
        return super().read(size)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.progress()
        return super().readline(size)


class _Shallow:
    """Feeds JSON to the parser, and refuses it as soon as it is nested or drawn out too far."""

    def __init__(self, text: IO[str], name: str) -> None:
        self._text, self._name = text, name
        self._depth = self._unbroken = 0
        self._in_string, self._escape = False, b""

    def read(self, size: int) -> bytes:
        chunk = self._text.read(size).encode()
        plain = (self._escape + chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        self._escape = b"\\" * plain.endswith(b"\\")
        pieces = plain.split(b'"')
        brackets = b"".join(pieces[self._in_string :: 2]).translate(None, _NOT_BRACKETS)
        self._in_string ^= len(pieces) % 2 == 0
        depths = list(accumulate((1 if c in b"[{" else -1 for c in brackets), initial=self._depth))
        self._depth = depths[-1]
        self._unbroken = self._unbroken + len(chunk) if min(depths) > 2 or len(depths) == 1 else 0
        if max(depths) > DEEPEST:
            raise Refusal(
                "{name} is nested deeper than the limit of {most}.", name=self._name, most=DEEPEST
            )
        if self._unbroken > LONGEST_LINE:
            raise _too_long(self._name)
        return chunk


def _read_json(text: IO[str], name: str, findings: Findings) -> None:
    count = 0
    try:
        # Without `use_float`, a number of thousands of digits crashes ijson, and Python with it.
        for item in ijson.items(_Shallow(text, name), "messages.item", use_float=True):
            _read_exported(item, findings)
            count += 1
    except (ijson.JSONError, UnicodeError) as error:
        if _is_damage(error):
            raise
        raise Refusal(
            "{name} is JSON that is cut off or broken. Export it again.", name=name
        ) from None
    except (AttributeError, KeyError, TypeError, ValueError, ArithmeticError):
        count = 0
    if not count:
        raise Refusal("{name} has no messages as DiscordChatExporter writes them.", name=name)


def _read_exported(item: dict[str, Any], findings: Findings) -> None:
    author, mentioned = item["author"], item.get("mentions") or []
    for person in (author, *mentioned):
        if not person.get("isBot"):
            findings.meet(_id(person["id"]), person.get("nickname") or "", person.get("name") or "")
    nicknames = Counter(person.get("nickname") for person in mentioned)
    mentions = {
        p["nickname"]: _id(p["id"])
        for p in mentioned
        if nicknames[p.get("nickname")] == 1 and "nickname" in p
    }
    sent = _moment(item["timestamp"])
    findings.read(
        Message(_id(author["id"]), item["content"], sent, bool(author.get("isBot")), mentions)
    )


def _read_csv(text: IO[str], name: str, findings: Findings) -> None:
    lines = _lines(text, name)
    for line in islice(lines, 20):  # there may be a title above the heading
        delimiter = max(",;\t|", key=line.count)
        heading = [
            " ".join(cell.strip('"\ufeff \r\n').lower().replace("_", " ").split())
            for cell in line.split(delimiter)
        ]
        rows = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            if {"authorid", "date", "content"} <= set(heading):
                _read_export_rows(heading, _records(heading, rows), name, findings)
                return
            if all(_column(heading, labels) for labels in (_PLAYER, _WHEN, _SCORE)):
                _read_plain_rows(heading, _records(heading, rows), name, findings)
                return
        except (csv.Error, UnicodeError) as error:
            if _is_damage(error):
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


def _lines(text: IO[str], name: str) -> Iterator[str]:
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise _too_long(name)
        yield line


def _records(heading: list[str], rows: Iterable[list[str]]) -> Iterator[dict[str, str]]:
    return (dict(zip(heading, row, strict=False)) for row in rows if any(map(str.strip, row)))


def _read_export_rows(
    heading: list[str], records: Iterable[dict[str, str]], name: str, findings: Findings
) -> None:
    authors, columns = set(), set(filter(None, heading))
    for record in records:
        author = _who(record.get("authorid", ""), name)
        if not (columns <= record.keys() and isinstance(author, int)):
            raise csv.Error
        authors.add(author)
        findings.meet(author, record.get("author", "").partition("#")[0])
        findings.read(Message(author, record["content"], _moment(record["date"])))
    _check_whole(authors, name)


def _read_plain_rows(
    heading: list[str], records: Iterable[dict[str, str]], name: str, findings: Findings
) -> None:
    player, when, score = (_column(heading, labels) for labels in (_PLAYER, _WHEN, _SCORE))
    keys = (_column(heading, _ID) or player, player, when, score)
    rows = [[record.get(key, "").strip() for key in keys] for record in records]
    number_of = _puzzle_reader([row[2] for row in rows], name)
    ids = set()
    for id_cell, name_cell, day, result in rows:
        who, called = _who(id_cell, name), _who(name_cell, name)
        if not isinstance(who, int):
            who = called
        elif isinstance(called, str):
            findings.meet(who, called)
        if isinstance(who, int):
            ids.add(who)
        scored = re.fullmatch(
            r"([1-6xX])(?:[.,]0+|/6)?(\*?)", unicodedata.normalize("NFKC", result)
        )
        number = number_of(unicodedata.normalize("NFKC", day))
        if who and scored and number is not None:
            findings.add(who, number, Score(guesses_in(scored[1]), bool(scored[2])))
        else:
            findings.unread[Unread.ROW] += 1
    _check_whole(ids, name)


def _puzzle_reader(cells: list[str], name: str) -> Callable[[str], int | None]:
    """03/04 could be either of two days, unless some other date in the file settles it."""
    short = [match for cell in cells if (match := _SHORT_DATE.match(cell))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in short)
    month_first = any(int(match[3]) > 12 for match in short)
    doubtful = next((match[0] for match in short if int(match[1]) != int(match[3])), None)
    if doubtful and day_first == month_first:
        raise Refusal(
            "I can't tell whether {date} in {name} has the day or the month first. Write dates "
            "as 2026-03-27.",
            date=doubtful,
            name=name,
        )

    @lru_cache(maxsize=10_000)  # trying each spelling of a date is slow
    def number_of(cell: str) -> int | None:
        if digits := re.fullmatch(r"#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?:[.,]0)?", cell):
            number = int(re.sub(r"\D", "", digits[1]))
            return number - _SERIAL_ZERO if number >= _SERIAL_ZERO else number
        with suppress(ValueError):
            if match := _SHORT_DATE.match(cell):
                day, month = (match[1], match[3]) if day_first else (match[3], match[1])
                return puzzle_on(date(int(match[4]) % 100 + 2000, int(month), int(day)))
        moment = _moment(cell, _SPELT_DATES)
        return puzzle_on(moment.date()) if moment else None

    return number_of


def _moment(text: str, formats: Iterable[str] = _OLD_DATES) -> datetime | None:
    """With the date as it was where the file was made."""
    for style in chain([None], formats):
        with suppress(ValueError):
            moment = datetime.strptime(text, style) if style else datetime.fromisoformat(text)  # noqa: DTZ007
            return moment.replace(tzinfo=moment.tzinfo or UTC)
    return None


def _who(cell: str, name: str) -> Who:
    if _ROUNDED_ID.fullmatch(cell):
        raise _rounded(name)
    digits = re.fullmatch(r"(?:<@!?|')?([1-9]\d{16,18})>?", cell)
    return int(digits[1]) if digits and int(digits[1]) < 2**63 else cell.removeprefix("@")[:100]


def _check_whole(ids: set[int], name: str) -> None:
    """One ID may end in noughts by chance, but not all of them."""
    if ids and not any(int(str(each)[_SPREADSHEET_DIGITS:]) for each in ids):
        raise _rounded(name)


def _id(value: str) -> int:
    if not 0 < int(str(value)) < 2**63:  # by way of text, to refuse a float, which is rounded
        raise ValueError(value)
    return int(value)


def _column(heading: list[str], labels: Iterable[str]) -> str:
    return next((label for label in labels if label in heading), "")


def _is_damage(error: Exception) -> bool:
    """To the text, unlike a file that merely stops within a character."""
    return isinstance(error, UnicodeError) and "end of data" not in str(error)


def _rounded(name: str) -> Refusal:
    return Refusal("A spreadsheet has rounded the IDs in {name}. Use the original file.", name=name)


def _too_long(name: str) -> Refusal:
    return Refusal("{name} has a line or a message larger than the limit of 1 MB.", name=name)
