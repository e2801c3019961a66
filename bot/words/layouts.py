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
# Those that are likelier to be a heading than a word, even with nothing else to go by.
_USUAL_HEADINGS = {"word", "words", "answer", "answers", "secret", "secrets", "guesses", "palabra"}
_SURE_MEANING_LABELS = ("definition", "definitions", "meaning", "description", "translation")
_MEANING_LABELS = (*_SURE_MEANING_LABELS, "gloss", "clue", "hint")
_OTHER_LABELS = (
    *_MEANING_LABELS, "id", "rank", "count", "frequency", "level", "used", "date", "day", "notes",
    "note", "category", "topic", "length", "number",
)  # fmt: skip
_WIDEST_TABLE = 50  # columns, past which a row is only a long line of words
_SAMPLE = 500  # rows, from which a column's kind is judged
_DELIMITERS = ",\t;|"
_DELIMITER = re.compile(f"[{_DELIMITERS}]")
_FLAGS = {"true", "false", "yes", "no"}
_NUMBER = re.compile(r"[-+$€]?\d[\d.,:/%e+ -]*|NaN|n/a|N/A|-?inf|-?Infinity|#[A-Z/0]+[!?]?")
_MARKER = re.compile(r"^(?:(?:[-*•]|\d+[.):]?|[a-z][.)])\s+|\d+[.)](?=[^\W\d]))")
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_WRAPPING = "\"'‘’“”[]. \t\n"
_COMMENT = re.compile(rf"\s*(?:#(?![{_DELIMITERS}]\S)|//|```)")  # `#,word` is a heading
_ASSIGNED_LIST = re.compile(r"[^\[\]{}()\n]*[\[({]\s*([\"'][^\[\]{}]*?)[\])}][\s;]*", re.DOTALL)
_ASSIGNMENT = re.compile(r"^[\w ]+=\s*(?=\[)")
_DEFINED = re.compile(r"([^\s,;|]+?(?: [^\s,;|]+?){0,2}?)(?::| [-–—=])\s+(\S.*)")
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t\r]*\n")
_HUNSPELL_STEM = re.compile(r"^\w+/\S", re.MULTILINE)

IsWord = Callable[[str], bool]


class Entry(NamedTuple):
    text: str
    meaning: str = ""


class Layout(NamedTuple):
    entries: list[Entry]
    passed_over: list[str]  # headings, comments, totals and names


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
    if lines and _labelled(_DELIMITER.split(lines[0], _WIDEST_TABLE), _MEANING_LABELS) is None:
        lines = [line.partition(" #")[0] for line in lines]  # a definition may have a # of its own
    if source_code := _ASSIGNED_LIST.fullmatch("\n".join(lines)):
        return Layout([Entry(_bare(item)) for item in source_code[1].split(",")], [])
    lines = [_ASSIGNMENT.sub("", line) if "=" in line else line for line in lines]
    if _mostly(_defined, lines):
        return _pairs([_defined(line) or [line] for line in lines], is_word)
    return _table(_rows(lines), is_word)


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
        return _table([[*map(_text, row)] for row in value], is_word)
    return Layout([Entry(_bare(_text(item))) for item in value], [])


def _from_object(value: dict[str, Any], name: str, is_word: IsWord) -> Layout:
    lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        rows = [[key, _scalar(item)] for key, item in value.items()]
        return _table(rows, is_word) if _mostly(_is_figure, list(value)) else _pairs(rows, is_word)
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


def _columns(fields: list[str], rows: list[list[str]], name: str, is_word: IsWord) -> Layout:
    columns = list(zip(*rows[:_SAMPLE], strict=True))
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


def _defined(line: str) -> list[str] | None:
    """`crane: a bird`, as a word and its meaning."""
    match = _DEFINED.fullmatch(_MARKER.sub("", line.strip()))
    return list(match.groups()) if match else None


def _pairs(rows: list[list[str]], is_word: IsWord) -> Layout:
    first, *rest = rows or [[""]]
    if _label(first[0]) in _WORD_LABELS and len(first) > 1:
        if _label(first[1]) in _OTHER_LABELS:
            return _table(rows, is_word)
        if not rest:  # `Words: crane, slate`
            return Layout([Entry(_bare(cell)) for cell in _DELIMITER.split(first[1])], first[:1])
    counted = _mostly(_is_figure, [row[-1] for row in rows])
    return _pick(rows, 0, None if counted else 1)


def _rows(lines: list[str]) -> list[list[str]]:
    text = "\n".join(lines)
    lined = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS if mark in text}
    if not lined:
        return [[line] for line in lines]
    # Of two that are on as many lines, the later is punctuation inside a cell.
    delimiter = max(lined, key=lambda mark: (lined[mark], mark == "\t", -text.index(mark)))
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quotation mark, which then quotes nothing
        return [line.split(delimiter) for line in lines]


def _table(rows: list[list[str]], is_word: IsWord) -> Layout:
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    footer = [_joined(rows.pop())] if _is_total(rows) else []
    top = rows[:20]
    one_column = all(len(row) == 1 for row in top)
    for index, row in enumerate(top):
        wanted = _headed_column(row, rows[index + 1 : index + 51], is_word)
        if wanted is not None:
            entries, passed_over = _under(row, wanted, rows[index + 1 :], is_word)
            return Layout(entries, [*map(_joined, top[: index + 1]), *passed_over, *footer])
        wordy = any(is_word(_bare(cell)) for cell in row)
        title = any(map(_is_all_labels, top[index + 1 : index + 4]))
        if wordy and not title and (one_column or sum(map(bool, row)) > 1):
            break
    entries, passed_over = _unlabelled(rows, is_word)
    return Layout(entries, passed_over + footer)


def _under(heading: list[str], wanted: int, rows: list[list[str]], is_word: IsWord) -> Layout:
    if sum(map(bool, heading)) == 1:
        return _unlabelled(rows, is_word)
    last, meanings = len(heading) - 1, _labelled(heading, (*_MEANING_LABELS, "back"))
    again = [_joined(row) for row in rows if row == heading]
    rows = [row for row in rows if row != heading]
    if meanings == last:  # whose commas, if typed without quotes, began more cells
        rows = [[*row[:last], ", ".join(filter(None, row[last:]))] for row in rows]
    entries, passed_over = _pick(rows, wanted, meanings)
    return Layout(entries, again + passed_over)


def _headed_column(row: list[str], below: list[list[str]], is_word: IsWord) -> int | None:
    """Where the words are, if this row is a heading."""
    if (wanted := _labelled(row, _WORD_LABELS)) is not None:
        return wanted if _is_heading(row, wanted, below, is_word) else None
    if len(row) == 2 and below:
        labels = tuple(map(_label, row))
        if labels[1] in _SURE_MEANING_LABELS or labels == ("front", "back"):  # or flashcards
            return 0
    return None


def _is_all_labels(row: list[str]) -> bool:
    labels = {_label(cell) for cell in row if cell}
    return (
        len(labels) > 1
        and len(labels.difference(_OTHER_LABELS)) == 1
        and bool(labels & {"word", "term"})
    )


def _is_heading(row: list[str], wanted: int, below: list[list[str]], is_word: IsWord) -> bool:
    """WORDS can be a word like any other, so a label alone doesn't settle it."""
    cell, others = row[wanted], [i for i, other in enumerate(row) if other and i != wanted]
    labels = [_label(row[index]) in (*_OTHER_LABELS, *_WORD_LABELS, "#") for index in others]
    if not below:
        return all(labels) if others else not is_word(_bare(cell))
    usual, playable = _label(cell) in _USUAL_HEADINGS, is_word(_bare(cell))
    set_apart = not cell.islower() and all(_joined(r[wanted : wanted + 1]).islower() for r in below)
    if not others:
        return usual or set_apart or not playable
    if set_apart or all(labels) or _label(cell) == "word" or (usual and not playable):
        return True
    if (any(labels) or (usual and not wanted)) and not all(is_word(row[i]) for i in others):
        return True
    cells = [cell for later in below for index, cell in enumerate(later) if index != wanted]
    return bool(cells) and not _mostly(
        lambda cell: _bare(cell).isalpha() and not _is_figure(cell), cells
    )


def _unlabelled(rows: list[list[str]], is_word: IsWord) -> Layout:
    """Every cell is a word, but for columns of figures and one of meanings."""
    if max(map(len, rows), default=0) > _WIDEST_TABLE:
        return Layout([Entry(_bare(cell)) for row in rows for cell in row if cell], [])
    columns = list(zip_longest(*rows[:_SAMPLE], fillvalue=""))
    figures = {i for i, column in enumerate(columns) if len(columns) > 1 and _are_figures(column)}
    titled = any(columns[index][0] and not _is_figure(columns[index][0]) for index in figures)
    heading, rows = ([_joined(rows[0])], rows[1:]) if titled else ([], rows)
    texts = [index for index, column in enumerate(columns) if index not in figures and any(column)]
    phrases = [index for index in texts[1:] if _are_phrases(columns[index], is_word)]
    defined = phrases and _mostly(lambda cell: " " not in _bare(cell), columns[texts[0]])
    unread = set(range(_WIDEST_TABLE)) - {texts[0], phrases[0]} if defined else figures
    cells = [(index, cell) for row in rows for index, cell in enumerate(row) if cell]
    strays = [cell for index, cell in cells if index in unread and not _is_figure(cell)]
    if defined:
        entries, passed_over = _pick(rows, texts[0], phrases[0])
        return Layout(entries, heading + passed_over + strays)
    pieces = (piece for i, cell in cells if i not in figures for piece in _DELIMITER.split(cell))
    return Layout([Entry(_bare(piece)) for piece in pieces], heading + strays)


def _are_figures(column: Sequence[str]) -> bool:
    """FALSE is a word too, unless its column has nothing but such flags."""
    filled = list(filter(None, column))
    body = filled[1:] or filled
    if sum(cell.lower() in _FLAGS for cell in filled) > 1:
        return all(map(_is_figure, body))
    return 2 * sum(_NUMBER.fullmatch(cell) is not None for cell in body) > len(body)


def _are_phrases(column: Sequence[str], is_word: IsWord) -> bool:
    if len(column) == 1 and all(map(is_word, column[0].split())):
        return False
    return _mostly(lambda cell: " " in _bare(cell), column)


def _pick(rows: list[list[str]], words: int, meanings: int | None) -> Layout:
    def cell(row: list[str], index: int | None) -> str:
        return row[index] if index is not None and index < len(row) else ""

    entries = [Entry(_bare(cell(row, words)), cell(row, meanings)) for row in rows]
    return Layout(entries, [_joined(row) for row in rows if any(row) and not cell(row, words)])


def _joined(row: list[str]) -> str:
    return " ".join(filter(None, row))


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
    if cell.isalpha():  # nearly every one
        return cell
    return _PART_OF_SPEECH.sub("", _MARKER.sub("", cell.strip())).strip(_WRAPPING)


def _is_figure(cell: str) -> bool:
    return cell.lower() in _FLAGS or _NUMBER.fullmatch(cell) is not None


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:_SAMPLE] if cell]
    return bool(filled) and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)


def _scalar(value: Any) -> str:
    return "" if isinstance(value, list | dict) else _text(value)


def _text(value: Any) -> str:
    """JSON's `false` is not the word FALSE."""
    return "" if value is None or isinstance(value, bool) else str(value)
