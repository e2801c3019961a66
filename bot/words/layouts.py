"""The shapes that word files come in, each turned into entries: a text, and maybe its meaning."""

import json
import re
from typing import Any

from bot.errors import Refusal
from bot.words.cells import (
    DELIMITER,
    DELIMITERS,
    MARKER,
    MEANING_LABELS,
    OTHER_LABELS,
    SAMPLE,
    WORD_LABELS,
    IsWord,
    Layout,
    WordEntry,
    as_label,
    bare,
    is_figure,
    labelled,
    mostly,
)
from bot.words.tables import WIDEST_TABLE, pick, read_table, split_rows

_COMMENT = re.compile(rf"\s*(?:#(?![{DELIMITERS}]\S)|//|```)")  # `#,word` is a heading
_ASSIGNED_LIST = re.compile(r"[^\[\]{}()\n]*[\[({]\s*([\"'][^\[\]{}]*?)[\])}][\s;]*", re.DOTALL)
_ASSIGNMENT = re.compile(r"^[\w ]+=\s*(?=\[)")
_DEFINED = re.compile(r"([^\s,;|]+?(?: [^\s,;|]+?){0,2}?)(?::| [-–—=])\s+(\S.*)")
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t\r]*\n")
_HUNSPELL_STEM = re.compile(r"^\w+/\S", re.MULTILINE)


def lay_out(text: str, name: str, is_word: IsWord) -> Layout:
    lines = text.splitlines()
    comments = list(filter(_COMMENT.match, lines))
    if comments:  # blanked, so that the other lines keep their numbers
        lines = ["" if _COMMENT.match(line) else line for line in lines]
    entries, passed_over = _by_format(lines, name, is_word)
    return Layout(entries, comments + passed_over)


def _by_format(lines: list[str], name: str, is_word: IsWord) -> Layout:
    text = "\n".join(lines)
    if text.lstrip().startswith(("[", "{")) and (layout := _json(text, name, is_word)):
        return layout
    if (count := _HUNSPELL_COUNT.match(text)) and _HUNSPELL_STEM.search(text):
        return _hunspell(text[count.end() :])
    lines = [line for line in lines if line.strip()]
    if lines and labelled(DELIMITER.split(lines[0], WIDEST_TABLE), MEANING_LABELS) is None:
        lines = [line.partition(" #")[0] for line in lines]  # a definition may have a # of its own
    if source_code := _ASSIGNED_LIST.fullmatch("\n".join(lines)):
        return Layout([WordEntry(bare(item)) for item in source_code[1].split(",")], [])
    lines = [_ASSIGNMENT.sub("", line) if "=" in line else line for line in lines]
    if mostly(_defined, lines):
        return _pairs([_defined(line) or [line] for line in lines], is_word)
    return read_table(split_rows(lines), is_word)


def _json(text: str, name: str, is_word: IsWord) -> Layout | None:
    """None for a list in some programming language's own quotes."""
    try:
        return _from_json(_parsed(text), name, is_word)
    except RecursionError:
        raise Refusal("{name} is nested too deeply to be a list of words.", name=name) from None
    except ValueError as error:
        if _ASSIGNED_LIST.fullmatch(text.strip()) or not re.match(r"\s*[\[{]+\s*[\"{]", text):
            return None
        raise Refusal(
            "{name} is JSON that is cut off or broken, at line {line}.",
            name=name,
            line=getattr(error, "lineno", 1),
        ) from None


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.lineno == 1:
            raise
        return [json.loads(line) for line in text.split("\n") if line.strip()]  # JSON Lines


def _from_json(value: Any, name: str, is_word: IsWord) -> Layout:
    if isinstance(value, dict):
        return _from_object(value, name, is_word)
    if value and all(isinstance(item, dict) for item in value):
        items = [{field.lower(): cell for field, cell in item.items()} for item in value]
        fields = list(dict.fromkeys(field for item in items[:100] for field in item))[:100]
        rows = [[_scalar(item.get(field)) for field in fields] for item in items]
        return _columns(fields, rows, name, is_word)
    if all(isinstance(item, list) for item in value):
        return read_table([[*map(_text, row)] for row in value], is_word)
    return Layout([WordEntry(bare(_text(item))) for item in value], [])


def _from_object(value: dict[str, Any], name: str, is_word: IsWord) -> Layout:
    lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        rows = [[key, _scalar(item)] for key, item in value.items()]
        return (
            read_table(rows, is_word) if mostly(is_figure, list(value)) else _pairs(rows, is_word)
        )
    if all(key.isdigit() and isinstance(item, list) for key, item in lists.items()):  # by length
        return _from_json([word for words in lists.values() for word in words], name, is_word)
    by_label = {key.lower(): key for key in lists}
    label = next((by_label[each] for each in WORD_LABELS if each in by_label), None)
    if label is None and len(lists) > 1:
        if all(isinstance(item, dict) and is_word(key) for key, item in lists.items()):
            return _from_json([{**value[key], "word": key} for key in lists], name, is_word)
        raise Refusal(
            "{name} has several lists, and I can't tell which is meant. Call that one `words`.",
            name=name,
        )
    chosen = label or next(iter(lists))
    entries, passed_over = _from_json(lists[chosen], name, is_word)
    return Layout(entries, passed_over + [key for key in lists if key != chosen])


def _columns(fields: list[str], rows: list[list[str]], name: str, is_word: IsWord) -> Layout:
    columns = list(zip(*rows[:SAMPLE], strict=True))
    wordy = [index for index, column in enumerate(columns) if mostly(is_word, column)]
    wanted = labelled(fields, WORD_LABELS)
    if wanted is None and len(wordy) != 1:
        raise Refusal(
            "I can't tell which field of {name} has the words. Call it `word`.", name=name
        )
    return pick(rows, wordy[0] if wanted is None else wanted, labelled(fields, MEANING_LABELS))


def _hunspell(text: str) -> Layout:
    stems = [line.split()[0].partition("/")[0] for line in text.splitlines() if line.strip()]
    names = [stem for stem in stems if stem != stem.lower()]
    return Layout([WordEntry(stem) for stem in stems if stem == stem.lower()], names)


def _defined(line: str) -> list[str] | None:
    """`crane: a bird`, as a word and its meaning."""
    match = _DEFINED.fullmatch(MARKER.sub("", line.strip()))
    return list(match.groups()) if match else None


def _pairs(rows: list[list[str]], is_word: IsWord) -> Layout:
    first, *rest = rows or [[""]]
    if as_label(first[0]) in WORD_LABELS and len(first) > 1:
        if as_label(first[1]) in OTHER_LABELS:
            return read_table(rows, is_word)
        if not rest:  # `Words: crane, slate`
            return Layout([WordEntry(bare(cell)) for cell in DELIMITER.split(first[1])], first[:1])
    counted = mostly(is_figure, [row[-1] for row in rows])
    return pick(rows, 0, None if counted else 1)


def _scalar(value: Any) -> str:
    return "" if isinstance(value, list | dict) else _text(value)


def _text(value: Any) -> str:
    """JSON's `false` is not the word FALSE."""
    return "" if value is None or isinstance(value, bool) else str(value)
