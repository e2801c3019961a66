"""This module works out which format a word file is in, and parses it into entries.

The formats are JSON, a Hunspell dictionary, a list in source code, a glossary and a table. A plain
list of words is a table with one column or one row.
"""

import json
import re
from typing import Any

from bot.errors import Refusal
from bot.words import cells
from bot.words.cells import IsWord, ParsedFile, WordEntry, as_label, find_label, mostly
from bot.words.tables import MAX_COLUMNS, join_cells, parse_table, split_rows, take_columns

_COMMENT = re.compile(rf"\s*(?:#(?![{cells.DELIMITERS}]\S)|//|```)")  # `#,word` is a heading
_SOURCE_LIST = re.compile(r"[^\[\]{}()\n]*[\[({]\s*([\"'][^\[\]{}]*?)[\])}][\s;]*", re.DOTALL)
_ASSIGNMENT = re.compile(r"^[\w ]+=\s*(?=\[)")
_GLOSSARY_LINE = re.compile(r"([^\s,;|]+?(?: [^\s,;|]+?){0,2}?)(?::| [-–—=])\s+(\S.*)")
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t\r]*\n")
_HUNSPELL_STEM = re.compile(r"^\w+/\S", re.MULTILINE)


def parse(text: str, name: str, is_word: IsWord) -> ParsedFile:
    """Return the entries in the text of a word file. `name` is the file's name, for refusals."""
    lines = text.splitlines()
    comments = cells.list_or_refuse(filter(_COMMENT.match, lines))
    if comments:  # blank them out, so that a refusal still gives the right line number
        lines = ["" if _COMMENT.match(line) else line for line in lines]
    entries, skipped = _parse_by_format("\n".join(lines), name, is_word)
    return ParsedFile(entries, comments + skipped)


def _parse_by_format(text: str, name: str, is_word: IsWord) -> ParsedFile:
    """Try each format in turn, from the easiest to recognise to the hardest."""
    if text.lstrip().startswith(("[", "{")) and (parsed := _parse_json(text, name, is_word)):
        return parsed
    lines = _filled_lines(text)
    if _HUNSPELL_COUNT.match(text) and _HUNSPELL_STEM.search(text):
        return _parse_hunspell(lines[1:])
    first_row = cells.DELIMITER.split(lines[0], MAX_COLUMNS) if lines else []
    # Remove comments at the ends of lines, unless there are meanings, which may contain a #.
    if find_label(first_row, cells.MEANING_LABELS) is None:
        lines = [line.partition(" #")[0] for line in lines]
    if source_list := _SOURCE_LIST.fullmatch("\n".join(lines)):
        return ParsedFile(cells.as_entries(source_list[1].split(",")), [])
    lines = [_ASSIGNMENT.sub("", line) if "=" in line else line for line in lines]
    if mostly(_split_glossary_line, lines):
        return _parse_pairs([_split_glossary_line(line) or [line] for line in lines], is_word)
    return parse_table(split_rows(lines), is_word)


def _filled_lines(text: str) -> list[str]:
    return cells.list_or_refuse(filter(str.strip, text.split("\n")))


def _parse_json(text: str, name: str, is_word: IsWord) -> ParsedFile | None:
    """Return the entries in a JSON file, and refuse one that is broken.

    Return None if the text only starts like JSON, as a list in a programming language's own quotes
    does.
    """
    try:
        return _from_json(_load_json(text), name, is_word)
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
    """Decode JSON, or decode JSON Lines into a list."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.lineno == 1:
            raise
        return [json.loads(line) for line in _filled_lines(text)]


def _from_json(value: Any, name: str, is_word: IsWord) -> ParsedFile:
    """Return the entries in a JSON object, or in an array of objects, arrays or words."""
    items = cells.list_or_refuse(value)
    if isinstance(value, dict):
        return _from_object(value, name, is_word)
    if items and all(isinstance(item, dict) for item in items):
        return _from_records(items, name, is_word)
    if all(isinstance(item, list) for item in items):
        return parse_table([[*map(_as_text, row)] for row in items], is_word)
    return ParsedFile(cells.as_entries(map(_as_text, items)), [])


def _from_object(value: dict[str, Any], name: str, is_word: IsWord) -> ParsedFile:
    """Return the entries in a JSON object, whose keys are either words or the names of lists."""
    lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        rows = [[key, _as_text(item)] for key, item in value.items()]
        keys_are_numbers = mostly(cells.is_data_value, list(value))
        return parse_table(rows, is_word) if keys_are_numbers else _parse_pairs(rows, is_word)
    if all(key.isdigit() and isinstance(item, list) for key, item in lists.items()):
        # There is a list for each length of word.
        return _from_json([word for words in lists.values() for word in words], name, is_word)
    by_label = {key.lower(): key for key in lists}
    label = next((by_label[each] for each in cells.WORD_LABELS if each in by_label), None)
    if label is None and len(lists) > 1:
        if all(isinstance(item, dict) and is_word(key) for key, item in lists.items()):
            return _from_json([{**value[key], "word": key} for key in lists], name, is_word)
        raise Refusal(
            "{name} has several lists, and I can't tell which is meant. Call that one `words`.",
            name=name,
        )
    chosen = label or next(iter(lists))
    entries, skipped = _from_json(lists[chosen], name, is_word)
    return ParsedFile(entries, skipped + [key for key in lists if key != chosen])


def _from_records(items: list[dict[str, Any]], name: str, is_word: IsWord) -> ParsedFile:
    """Return an entry for each JSON object, from the field that is labelled as or holds words."""
    records = [{field.lower(): _as_cell(value) for field, value in item.items()} for item in items]
    fields = list(dict.fromkeys(field for record in records[:100] for field in record))[:100]
    word_column = find_label(fields, cells.WORD_LABELS)
    if word_column is None:
        columns = ([r.get(field, "") for r in records[: cells.SAMPLE_ROWS]] for field in fields)
        candidates = [index for index, column in enumerate(columns) if mostly(is_word, column)]
        if len(candidates) != 1:
            raise Refusal(
                "I can't tell which field of {name} has the words. Call it `word`.", name=name
            )
        word_column = candidates[0]
    meaning_column = find_label(fields, cells.MEANING_LABELS)
    # Take only the fields that are needed: a cell for every field of every record can be millions.
    needed = [fields[column] for column in (word_column, meaning_column) if column is not None]
    rows = [[record.get(field, "") for field in needed] for record in records]
    skipped = [join_cells(record.values()) for record in records if not record.get(needed[0])]
    return ParsedFile(take_columns(rows, 0, 1).entries, list(filter(None, skipped)))


def _parse_hunspell(lines: list[str]) -> ParsedFile:
    """Return the stems in a Hunspell dictionary, skipping proper names."""
    stems = [line.split()[0].partition("/")[0] for line in lines]
    names = [stem for stem in stems if stem != stem.lower()]
    return ParsedFile([WordEntry(stem) for stem in stems if stem == stem.lower()], names)


def _split_glossary_line(line: str) -> list[str] | None:
    """Split a line such as `crane: a bird` into its word and meaning, or else return None."""
    match = _GLOSSARY_LINE.fullmatch(cells.LIST_MARKER.sub("", line.strip()))
    return list(match.groups()) if match else None


def _parse_pairs(rows: list[list[str]], is_word: IsWord) -> ParsedFile:
    """Return the entries in rows that each hold a word and then its meaning or its count."""
    first, *rest = rows or [[""]]
    if as_label(first[0]) in cells.WORD_LABELS and len(first) > 1:
        if as_label(first[1]) in cells.NON_WORD_LABELS:
            return parse_table(rows, is_word)
        if not rest:  # the whole file is one line, such as `Words: crane, slate`
            return ParsedFile(cells.as_entries(cells.DELIMITER.split(first[1])), first[:1])
    has_counts = mostly(cells.is_data_value, [row[-1] for row in rows])
    return take_columns(rows, 0, None if has_counts else 1)


def _as_cell(value: Any) -> str:
    """Return a JSON value as a cell of a table, which is empty for an array or an object."""
    return "" if isinstance(value, list | dict) else _as_text(value)


def _as_text(value: Any) -> str:
    """Return a JSON value as text. Null and booleans are empty: `false` is not the word FALSE."""
    return "" if value is None or isinstance(value, bool) else str(value)
