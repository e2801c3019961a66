"""The shapes that word files come in, each turned into entries: a text, and maybe its meaning."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from bot.errors import Refusal

# Headings that name the column of words, the likeliest first.
_WORD_LABELS = (
    "word", "lemma", "solution", "term", "answer", "secret", "palabra", "wort", "mot", "palavra",
    "woord", "słowo", "ord", "kelime", "слово", "words", "solutions", "terms", "answers", "secrets",
    "vocabulary", "guesses",
)  # fmt: skip
_MEANING_LABELS = ("definition", "definitions", "meaning", "description", "gloss", "clue", "hint")
_OTHER_LABELS = (
    *_MEANING_LABELS, "id", "rank", "count", "frequency", "level", "used", "date", "day", "notes",
    "note", "category", "topic", "length", "number",
)  # fmt: skip
_WIDEST_TABLE = 50  # columns, past which a row is only a long line of words
_DELIMITERS = ",\t;|"
_FLAGS = {"true", "false", "yes", "no"}
_NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*")
_MARKER = re.compile(r"^(?:[-*•]|\d+[.):]?)\s+")
_WRAPPING = "\"'‘’“”[]. \t"
_ASSIGNED_LIST = re.compile(r"[^\[\]{}\n]*?[\[({]\s*([\"'][^\[\]{}]*?)[\])}][\s;]*", re.DOTALL)
_DEFINED = re.compile(r"(\S+?)(?::| [-–—=])\s+(\S.*)")
_HUNSPELL = re.compile(r"\s*\d+\s*\n(?=(?s:.)*?^\w+/\S)", re.MULTILINE)

IsWord = Callable[[str], bool]


class Entry(NamedTuple):
    text: str
    meaning: str = ""


class Layout(NamedTuple):
    entries: list[Entry]
    passed_over: list[str]  # headings, comments, totals and names


def lay_out(text: str, name: str, is_word: IsWord) -> Layout:
    if text.lstrip().startswith(("[", "{")) and (layout := _json(text, name, is_word)):
        return layout
    if start := _HUNSPELL.match(text):
        return _hunspell(text[start.end() :])
    lines = [line for line in text.splitlines() if line.strip()]
    comments = [line for line in lines if line.lstrip().startswith(("#", "//"))]
    lines = [line.partition(" #")[0] for line in lines if not line.lstrip().startswith(("#", "//"))]
    if source_code := _ASSIGNED_LIST.fullmatch("\n".join(lines)):
        return Layout([Entry(_bare(item)) for item in source_code[1].split(",")], comments)
    entries, passed_over = _table(_rows(lines), is_word)
    return Layout(entries, comments + passed_over)


def _json(text: str, name: str, is_word: IsWord) -> Layout | None:
    """None for a list in some programming language's own quotes."""
    try:
        return _from_json(json.loads(text), name, is_word)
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


def _from_json(value: Any, name: str, is_word: IsWord) -> Layout:
    if isinstance(value, dict):
        return _from_object(value, name, is_word)
    if value and all(isinstance(item, dict) for item in value):
        fields = list(dict.fromkeys(field for item in value[:100] for field in item))[:100]
        rows = [[_scalar(item.get(field)) for field in fields] for item in value]
        return Layout(_columns(fields, rows, name, is_word), [])
    return _table(
        [[*map(_scalar, row if isinstance(row, list) else [row])] for row in value], is_word
    )


def _from_object(value: dict[str, Any], name: str, is_word: IsWord) -> Layout:
    lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        return _table([[key, _scalar(item)] for key, item in value.items()], is_word)
    if all(key.isdigit() and isinstance(item, list) for key, item in lists.items()):  # by length
        return _from_json([word for words in lists.values() for word in words], name, is_word)
    by_label = {key.lower(): key for key in lists}
    label = next((by_label[each] for each in _WORD_LABELS if each in by_label), None)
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


def _columns(fields: list[str], rows: list[list[str]], name: str, is_word: IsWord) -> list[Entry]:
    columns = list(zip(*rows, strict=True))
    wordy = [index for index, column in enumerate(columns) if _mostly(is_word, column)]
    wanted = _labelled(fields, _WORD_LABELS)
    if wanted is None and len(wordy) != 1:
        raise Refusal(
            "I can't tell which field of {name} has the words. Call it `word`.", name=name
        )
    return _pick(rows, wordy[0] if wanted is None else wanted, _labelled(fields, _MEANING_LABELS))


def _hunspell(text: str) -> Layout:
    stems = [line.split()[0].partition("/")[0] for line in text.splitlines() if line.strip()]
    names = [stem for stem in stems if stem != stem.lower()]
    return Layout([Entry(stem) for stem in stems if stem == stem.lower()], names)


def _rows(lines: list[str]) -> list[list[str]]:
    if _mostly(_DEFINED.fullmatch, [_MARKER.sub("", line.strip()) for line in lines]):
        found = ((line, _DEFINED.fullmatch(_MARKER.sub("", line.strip()))) for line in lines)
        return [list(match.groups()) if match else [line] for line, match in found]
    lined = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS}
    delimiter = max(lined, key=lambda mark: (lined[mark], mark != ","))
    if not lined[delimiter]:
        return [[line] for line in lines]
    text = "\n".join(lines)
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quotation mark, which then quotes nothing
        return [line.split(delimiter) for line in lines]


def _table(rows: list[list[str]], is_word: IsWord) -> Layout:
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    footer = [" ".join(rows.pop())] if _is_total(rows) else []
    for index, row in enumerate(rows[:20]):
        wanted = _labelled(row, _WORD_LABELS)
        if wanted is not None and _is_heading(row, wanted, rows[index + 1 :], is_word):
            above = [" ".join(filter(None, cells)) for cells in rows[: index + 1]]
            if sum(map(bool, row)) == 1:
                entries, passed_over = _unlabelled(rows[index + 1 :], is_word)
                return Layout(entries, above + passed_over + footer)
            return Layout(
                _pick(rows[index + 1 :], wanted, _labelled(row, _MEANING_LABELS)), above + footer
            )
        if any(is_word(_bare(cell)) for cell in row) and sum(map(bool, row)) > 1:
            break
        if (
            len(row) == 1
            and is_word(_bare(row[0]))
            and not any(len(later) > 1 for later in rows[:20])
        ):
            break
    entries, passed_over = _unlabelled(rows, is_word)
    return Layout(entries, passed_over + footer)


def _is_heading(row: list[str], wanted: int, below: list[list[str]], is_word: IsWord) -> bool:
    """WORDS can be a word like any other, so a label alone doesn't settle it."""
    others = [index for index, cell in enumerate(row) if cell and index != wanted]
    if not others:
        return bool(below) or not is_word(_bare(row[wanted]))
    if _label(row[wanted]) == "word" or any(
        _label(row[index]) in _OTHER_LABELS for index in others
    ):
        return True
    cells = [cell for later in below[:50] for index, cell in enumerate(later) if index in others]
    return bool(cells) and not _mostly(
        lambda cell: _bare(cell).isalpha() and not _is_figure(cell), cells
    )


def _unlabelled(rows: list[list[str]], is_word: IsWord) -> Layout:
    """Every cell is a word, but for columns of figures and one of meanings."""
    if max(map(len, rows), default=0) > _WIDEST_TABLE:
        return Layout([Entry(_bare(cell)) for row in rows for cell in row if cell], [])
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    figures = {index for index, column in enumerate(columns) if _mostly(_is_figure, column[-50:])}
    titled = any(
        rows[0][i : i + 1] not in ([], [""]) and not _is_figure(rows[0][i]) for i in figures
    )
    heading, rows = ([" ".join(rows[0])], rows[1:]) if titled else ([], rows)
    texts = [index for index, column in enumerate(columns) if index not in figures and any(column)]
    phrases = [index for index in texts[1:] if _mostly(lambda cell: " " in cell, columns[index])]
    if phrases and _mostly(lambda cell: " " not in _bare(cell), columns[texts[0]]):
        return Layout(_pick(rows, texts[0], phrases[0]), heading)
    cells = (cell for row in rows for index, cell in enumerate(row) if cell and index in texts)
    pieces = (piece for cell in cells for piece in re.split(f"[{_DELIMITERS}]", cell))
    return Layout([Entry(_bare(piece)) for piece in pieces], heading)


def _pick(rows: list[list[str]], words: int, meanings: int | None) -> list[Entry]:
    def cell(row: list[str], index: int | None) -> str:
        return row[index] if index is not None and index < len(row) else ""

    return [Entry(_bare(cell(row, words)), cell(row, meanings)) for row in rows]


def _is_total(rows: list[list[str]]) -> bool:
    last = list(filter(None, rows[-1])) if len(rows) > 1 else []
    return (
        len(last) > 1 and last[0].rstrip(":") in ("Total", "TOTAL", "Sum") and _is_figure(last[-1])
    )


def _labelled(cells: Sequence[str], labels: Sequence[str]) -> int | None:
    found = [_label(cell) for cell in cells]
    return next((found.index(label) for label in labels if label in found), None)


def _label(cell: str) -> str:
    return _bare(cell).rstrip(":").lower()


def _bare(cell: str) -> str:
    return cell if cell.isalpha() else _MARKER.sub("", cell.strip()).strip(_WRAPPING + "\n")


def _is_figure(cell: str) -> bool:
    return cell.lower() in _FLAGS or _NUMBER.fullmatch(cell) is not None


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:500] if cell]
    return bool(filled) and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)


def _scalar(value: Any) -> str:
    return "" if value is None or isinstance(value, list | dict) else str(value)
