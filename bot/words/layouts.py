"""The formats of a word file's text, each parsed into a table.

They are Anki's export, JSON, a list in source code, a Hunspell dictionary, dated lines, a
glossary and a table. A plain list of words is a table with one column or one row.
"""

import html
import json
import re
from typing import Any

from bot.errors import Refusal
from bot.sheets.opening import DELIMITERS, split_rows
from bot.words import cells
from bot.words.cells import IsWord, as_label, mostly
from bot.words.lines import split_dated
from bot.words.tables import MAX_COLUMNS, Table, one_column, parse_table

COMMENT = re.compile(rf"\s*(?:#(?![{DELIMITERS}]\S)|//|```|sep=.$)")  # `#,word` is a heading
_END_COMMENT = re.compile(r" #(?!\d).*")
_SOURCE_LIST = re.compile(r"[^\[\]{}()\n]*[\[({]\s*([\"'][^\[\]{}]*?)[\])}][\s;]*", re.DOTALL)
_ASSIGNMENT = re.compile(r"^[\w ]+=\s*(?=\[)")
_NESTED_SOURCE_START = re.compile(r"(?:[^\n={]{1,100}=|export default)?\s*+(?=\[\s*+[\[{]|\{)")
_SOURCE_TOKEN = re.compile(
    r"""(?P<quote>["'`])(?P<string>(?:\\.|(?!(?P=quote))[^\\\n])*+)(?P=quote)?"""
    r"|(?P<name>\w++)(?P<colon>\s*+:)?|(?://|#).*"
)
_GLOSSARY_LINE = re.compile(r"([^\s,;|]+?(?: [^\s,;|]+?){0,2}?)(?::| [-–—=/])\s+(\S.*)")
_UNSPACED_GLOSSARY_LINE = re.compile(r"([^\W\d][\w ']{0,40}?) ?[-–—=/:] ?(\S.*)")
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t\r]*\n")
_HUNSPELL_STEM = re.compile(r"^\w+/\S", re.MULTILINE)
_ANKI_HEADER = re.compile(r"#(separator|html|(?:guid|notetype|deck|tags) column):(.{1,9})")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_ANKI_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>")
_ANKI_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


def parse(text: str, name: str, is_word: IsWord) -> Table:
    comments = list(filter(COMMENT.match, text.splitlines()))
    # Blank them out, so that a refusal still gives the right line number.
    text = "\n".join("" if COMMENT.match(line) else line for line in text.splitlines())
    headers = {m[1]: m[2] for line in comments if (m := _ANKI_HEADER.fullmatch(line.strip()))}
    table = _parse_anki(text, headers, is_word) if headers else _parse_any(text, name, is_word)
    return table._replace(skipped=comments + table.skipped)


def _parse_any(text: str, name: str, is_word: IsWord) -> Table:
    """Try each format in turn, from the easiest to recognise to the hardest."""
    if table := _parse_json(text, name, is_word):
        return table
    lines = _filled_lines(text)
    if _HUNSPELL_COUNT.match(text) and _HUNSPELL_STEM.search(text):
        return _parse_hunspell(lines[1:])
    first_row = cells.DELIMITER.split(lines[0], MAX_COLUMNS) if lines else []
    # Remove comments at the ends of lines, unless there are meanings, which may contain a #.
    if cells.find_label(first_row, cells.MEANING_LABELS) is None:
        lines = [_END_COMMENT.sub("", line) if "#" in line else line for line in lines]
    if source_list := _SOURCE_LIST.fullmatch("\n".join(lines)):
        return one_column(source_list[1].split(","))
    lines = [_ASSIGNMENT.sub("", line) if "=" in line else line for line in lines]
    if len(lines) == 1:
        lines = _split_into_lines(lines[0])
    return (
        _parse_dated_lines(lines, is_word)
        or _parse_glossary(lines, is_word)
        or parse_table(split_rows(lines), is_word)
    )


def _filled_lines(text: str) -> list[str]:
    return list(filter(str.strip, text.split("\n")))


def _parse_anki(text: str, headers: dict[str, str], is_word: IsWord) -> Table:
    """Return the fields of Anki's notes, without the columns that its headers say are its own."""
    own = {value.strip() for key, value in headers.items() if key.endswith(" column")}
    delimiter = _ANKI_SEPARATORS.get(headers.get("separator", "").strip().lower())
    rows = [
        [cell for number, cell in enumerate(row[:MAX_COLUMNS], 1) if str(number) not in own]
        for row in split_rows(_filled_lines(text), delimiter)
    ]
    if headers.get("html") == "true":
        rows = [[*map(_without_markup, row)] for row in rows]
    return parse_table(rows, is_word, may_be_grid=False)


def _without_markup(field: str) -> str:
    return html.unescape(_ANKI_MARKUP.sub("", _ANKI_BREAK.sub(" ", field)))


def _parse_json(text: str, name: str, is_word: IsWord) -> Table | None:
    """Return the table in JSON, or in objects in source code, and refuse JSON that is broken.

    Return None if the text is neither, even if it starts like JSON, as a list in a programming
    language's own quotes does.
    """
    try:
        value = _load_json(text)
        return None if value is None else _from_json(value, name, is_word)
    except RecursionError:
        raise Refusal("{name} is nested too deeply to be a list of words.", name=name) from None
    except ValueError as error:
        if _SOURCE_LIST.fullmatch(text.strip()) or not re.match(r"\s*[\[{]+\s*[\"{]", text):
            return None
        raise Refusal(
            "{name} is JSON that is cut off or broken, at line {line}.",
            name=name,
            line=getattr(error, "lineno", 1),
        ) from None


def _load_json(text: str) -> Any:
    """Decode JSON, JSON Lines or objects in source code. Return None if it starts like none."""
    if not text.lstrip().startswith(("[", "{")):
        return _load_source(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.lineno > 1 and not text.rstrip().endswith(";"):
            return [json.loads(line) for line in _filled_lines(text)]
        if (value := _load_source(text)) is None:
            raise
        return value


def _load_source(text: str) -> Any:
    """Decode the one nested literal in some JavaScript or Python, or else return None."""
    text = text.strip()
    if not (start := _NESTED_SOURCE_START.match(text)):
        return None
    as_json = _SOURCE_TOKEN.sub(_token_as_json, text[start.end() :])
    # Remove the commas before closing brackets, while passing over strings.
    as_json = re.sub(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[\]}])', r"\1", as_json)
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(as_json)
    except ValueError:
        return None
    return None if re.search(r'[\[{]\s*+["\[{]', as_json[end:]) else value


def _token_as_json(token: re.Match[str]) -> str:
    """Return a string, a key or a constant as JSON spells it, or nothing for a comment."""
    if token["quote"]:
        unescaped = re.sub(r"\\(.)|\"", _escape_as_json, token["string"])
        return f'"{unescaped}"'
    if token["colon"]:
        return f'"{token["name"]}":'
    name = token["name"] or ""
    return "null" if name in ("True", "False", "None", "undefined") else name


def _escape_as_json(escape: re.Match[str]) -> str:
    if escape[0] == '"':
        return '\\"'
    return escape[1] if escape[1] in "'`" else escape[0]


def _from_json(value: list[Any] | dict[str, Any], name: str, is_word: IsWord) -> Table:
    """Return the table in a JSON object, or in an array of objects, arrays or words."""
    if isinstance(value, dict):
        return _from_object(value, name, is_word)
    if value and all(isinstance(item, dict) for item in value):
        return _from_records(value)
    if all(isinstance(item, list) for item in value):
        return parse_table([[*map(_as_text, row)] for row in value], is_word)
    return one_column(map(_as_text, value))


def _from_object(value: dict[str, Any], name: str, is_word: IsWord) -> Table:
    """Return the table in a JSON object, whose keys are either words or the names of lists."""
    lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        rows = [[key, _as_text(item)] for key, item in value.items()]
        return parse_table(rows, is_word, may_be_grid=False)
    if all(key.isdigit() and isinstance(item, list) for key, item in lists.items()):
        # There is a list for each length of word.
        return _from_json([word for words in lists.values() for word in words], name, is_word)
    by_label = {key.lower(): key for key in lists}
    label = next((by_label[each] for each in cells.WORD_LABELS if each in by_label), None)
    if label is None and len(lists) > 1:
        if all(isinstance(item, dict) and is_word(key) for key, item in lists.items()):
            return _from_records([{**value[key], "word": key} for key in lists])
        raise Refusal(
            "{name} has several lists, and I can't tell which is meant. Call that one `words`.",
            name=name,
        )
    chosen = label or next(iter(lists))
    table = _from_json(lists[chosen], name, is_word)
    return table._replace(skipped=table.skipped + [key for key in lists if key != chosen])


def _from_records(items: list[dict[str, Any]]) -> Table:
    """Return a table with a row for each JSON object, headed by the names of their fields."""
    records = [{field.lower(): _as_cell(value) for field, value in item.items()} for item in items]
    found = dict.fromkeys(field for record in records[:100] for field in record)
    # Take only some fields, known ones first: a cell for each field of each record can be millions.
    fields = sorted(found, key=lambda field: field not in cells.KNOWN_LABELS)[:20]
    return Table([[record.get(field, "") for field in fields] for record in records], [], fields)


def _parse_hunspell(lines: list[str]) -> Table:
    """Return the stems in a Hunspell dictionary, skipping proper names."""
    stems = [line.split()[0].partition("/")[0] for line in lines]
    names = [stem for stem in stems if stem != stem.lower()]
    return one_column((stem for stem in stems if stem == stem.lower()), names)


def _split_into_lines(line: str) -> list[str]:
    """Split a file of one line, such as `crane - bird;slate - rock`, into a line for each word."""
    for separator, inner_delimiters in ((";", "\t,"), (",", "")):
        pieces = list(filter(str.strip, line.split(separator)))
        entries: list[list[str]] = []
        for piece in pieces:
            has_meaning = _split_line(_GLOSSARY_LINE, piece) or set(inner_delimiters) & set(piece)
            if has_meaning or not entries:
                entries.append([piece])
            else:  # The separator was punctuation in a meaning.
                entries[-1].append(piece)
        if len(entries) > max(1, len(pieces) / 2):
            return [separator.join(entry) for entry in entries]
    return [line]


def _parse_dated_lines(lines: list[str], is_word: IsWord) -> Table | None:
    """Return the table in lines such as `31 October ghost`, or None if they aren't like that."""

    def is_dated(line: str) -> bool:
        day, *rest = split_dated(line, cells.LEAP_DAY)
        return bool(rest) and cells.is_date(day) and is_word(cells.clean(rest[0]))

    top = lines[:20]
    has_columns = any(re.search(r"[\t;|]|,[^\s\d]", line) for line in top)
    if has_columns or not mostly(is_dated, top):
        return None
    return parse_table([split_dated(line, cells.LEAP_DAY) for line in lines], is_word)


def _parse_glossary(lines: list[str], is_word: IsWord) -> Table | None:
    """Return the table in lines such as `crane: a bird`, or None if they aren't like that."""
    top = lines[: cells.SAMPLE_ROWS]
    unspaced = [line for line in top if _split_line(_UNSPACED_GLOSSARY_LINE, line)]
    if mostly(lambda line: _split_line(_GLOSSARY_LINE, line), top):
        pattern = _GLOSSARY_LINE
    # Words can have hyphens too, so nearly every line must be like `crane-a bird`.
    elif len(unspaced) > 0.75 * len(top) and (len(top) > 1 or " " in top[0]):
        pattern = _UNSPACED_GLOSSARY_LINE
    else:
        return None
    rows = [_split_line(pattern, line) or [line] for line in lines]
    if len(rows) == 1 and as_label(rows[0][0]) in cells.WORD_LABELS:  # as in `Words: crane, slate`
        return one_column(cells.DELIMITER.split(rows[0][1]), rows[0][:1])
    return parse_table(rows, is_word, may_be_grid=False)


def _split_line(pattern: re.Pattern[str], line: str) -> list[str] | None:
    match = pattern.fullmatch(cells.LIST_MARKER.sub("", line.strip()))
    return list(match.groups()) if match else None


def _as_cell(value: object) -> str:
    return "" if isinstance(value, list | dict) else _as_text(value)


def _as_text(value: object) -> str:
    """Return a JSON value as text. Null and booleans are empty: `false` is not the word FALSE."""
    return "" if value is None or isinstance(value, bool) else str(value)
