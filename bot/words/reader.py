"""This module reads a word file, in any format and encoding, for both the bot and the terminal."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bot.engine import CHEAT_CODE, LANGUAGES, MODES, USUAL_LENGTH, Language, Mode
from bot.errors import HostError, Refusal
from bot.messages import N_, _, ngettext
from bot.words import layouts, normalising, spreadsheets, tables
from bot.words.cells import IsWord, language_named, list_or_refuse
from bot.words.tables import Columns, Table, WordEntry

MAX_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_MB = 20  # for a workbook
MAX_WORDS = 100_000
MAX_MEANING_LENGTH = 200

_DEFAULT_MODE = MODES["wordle"]
_EXAMPLE_COUNT = 6
_EXAMPLE_LENGTH = 20
_CELL_END, _ROW_END = "\x1f", "\x1e"  # A workbook's cells can't hold these characters.
_HANGUL = re.compile("[\uac00-\ud7a3]")
_HAN_OR_KANA = re.compile("[\u3041-\u30ff\u3400-\u9fff]")
_NUMBER = re.compile(r"[\d.,%e+-]*\d[%.]?")
_DOS_END_OF_FILE = b"\x1a"
# Folding a run of combining marks takes quadratic time, and JSON's escapes can hide a long one.
_MAX_FOLDED_LENGTH = 100


class SkipReason(StrEnum):
    """A skip reason says why an entry of a word file was left out."""

    HEADING = N_("headings, comments or names")
    REPEAT = N_("repeats")
    LENGTH = N_("not {length} letters long")
    NOT_A_WORD = N_("not single words")
    TOO_MANY = N_("the list is too long, so I kept only its five-letter words")


class ColumnSample(NamedTuple):
    """A column sample is what lets a person recognise a column: its heading and its first cells."""

    heading: str
    examples: list[str]
    language: str | None  # the code of the language that the heading names, if it can be played


@dataclass(frozen=True, slots=True)
class WordSummary:
    """A word summary describes what was read from a file. It is small, however long the file."""

    count: int
    by_length: dict[int, int]  # how many words there are of each length
    allowed_lengths: Sequence[int]
    with_meanings: int
    without_repeated_letters: int  # how many words repeat no letter, as Cinco needs
    examples: dict[str, str]  # words from all through the file, with their meanings
    left_out: dict[SkipReason, tuple[int, list[str]]]  # how many entries, and the first few
    columns: Columns  # those that were read
    choices: dict[int, ColumnSample]  # by index; empty unless the file has several columns
    may_have_heading: bool  # whether the first row could be a heading that wasn't recognised
    is_guess: bool  # whether several columns have text, and no heading says which has the words
    code_page: str | None  # set if the encoding had to be guessed to read letters beyond a to z
    sheet_count: int

    def remarks(self) -> list[str]:
        """Return the lines that tell the user what was skipped, and how the file was opened."""
        lines = [
            ngettext(
                "Skipped {count} entry ({why}): {examples}",
                "Skipped {count} entries ({why}): {examples}",
                count,
                why=self._explain(reason),
                examples=", ".join(map(repr, examples)),
            )
            for reason, (count, examples) in self.left_out.items()
        ]
        if self.sheet_count > 1:
            lines.append(_("I read only the sheet that was open when the file was saved."))
        if self.code_page:
            guessed = N_(
                "It isn't Unicode, so I read it as {encoding}. If its letters look wrong, name its "
                "language or save it as UTF-8."
            )
            lines.append(_(guessed, encoding=self.code_page))
        return lines

    def _explain(self, reason: SkipReason) -> str:
        least, most = self.allowed_lengths[0], self.allowed_lengths[-1]
        if reason is SkipReason.LENGTH and least < most:
            return _("not {least} to {most} letters long", least=least, most=most)
        return _(reason, length=least)


class WordFile(NamedTuple):
    """A word file is the words and meanings read from a file, with a summary of them."""

    words: tuple[str, ...]  # in the file's order, without repeats
    meanings: dict[str, str]
    summary: WordSummary


class _OpenedFile(NamedTuple):
    table: Table
    code_page: str | None = None
    sheet_count: int = 0


def read_path(path: Path, mode: Mode = _DEFAULT_MODE) -> WordFile:
    """Read a word file from disk, as `read_words` reads an upload."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HostError(f"Can't read {path}: {error.strerror}.") from error
    return read_words(content, str(path), mode)


def check_size(size: int, name: str) -> None:
    """Refuse a file that is too large. Call this before downloading one."""
    if size > MAX_BYTES:
        raise Refusal("{name} is larger than the limit of 2 MB.", name=name)


def read_words(
    content: bytes,
    name: str,
    mode: Mode = _DEFAULT_MODE,
    lengths: Sequence[int] = (),
    *,
    columns: Columns | None = None,
    can_choose: bool = False,
    only_length: int | None = None,
) -> WordFile:
    """Return the playable words in a file, and refuse a file that has none or passes a limit.

    `name` is the file's name, for refusals. The mode's language decides how letters are folded.
    Words must be of the mode's length, or of one of `lengths` if that is given. `only_length` then
    keeps some of those words, without changing how the file is read.

    The columns are guessed unless they are given. If the user `can_choose` others, a column that
    has no words is not a reason to refuse the file, and the columns' heading is not reported as
    skipped, because the choices show it.
    """
    check_size(len(content), name)
    language, lengths = mode.language, lengths or [mode.length]

    def fold(entry: str) -> str:
        return language.fold(entry) if len(entry) <= _MAX_FOLDED_LENGTH else entry

    def is_word(entry: str) -> bool:
        word = fold(entry)
        return len(word) in lengths and language.is_letters(word) and word != CHEAT_CODE

    is_workbook = content.startswith(spreadsheets.ZIP_SIGNATURE)
    opened = (
        _open_workbook(content, name, is_word)
        if is_workbook
        else _open_text(content, name, language, is_word)
    )
    columns = columns or tables.guess_columns(opened.table, is_word, language)
    entries, skipped = tables.take_entries(opened.table, columns)
    if can_choose and opened.table.heading:
        heading = tables.join_cells(opened.table.heading)
        skipped = [row for row in skipped if row != heading]
    entries = _split_at_spaces(entries, is_word, any_length=len(lengths) > 1)
    kept_lengths = [only_length] if only_length else lengths
    words, left_out = _sort_entries(entries, fold, language, kept_lengths)
    left_out = ({SkipReason.HEADING: skipped} if skipped else {}) | left_out
    if len(words) > MAX_WORDS:  # A whole dictionary can still supply a server's secret words.
        left_out[SkipReason.TOO_MANY] = [word for word in words if len(word) != mode.length]
        words = {word: meaning for word, meaning in words.items() if len(word) == mode.length}
        if not 0 < len(words) <= MAX_WORDS:
            raise Refusal(
                "{name} has more than the limit of {most:,} words.", name=name, most=MAX_WORDS
            )
    summary = _summarise(words, left_out, opened, columns, language, lengths=kept_lengths)
    if not words and not (can_choose and summary.choices):
        raise (
            _wrong_sheet(name)
            if opened.sheet_count > 1
            else _no_words(name, kept_lengths, left_out)
        )
    meanings = {word: meaning for word, meaning in words.items() if meaning}
    return WordFile(tuple(words), meanings, summary)


def decode(content: bytes, name: str, language: Language) -> tuple[str, str]:
    """Return a text file's normalised text, and the encoding that it was read in."""
    from bot.words.decoding import encoding_of  # imported late, as chardet's tables are big

    content = content.removesuffix(_DOS_END_OF_FILE)
    encoding = encoding_of(content, name, language)
    return _normalise(content.decode(encoding, errors="replace"), name), encoding


def _open_text(content: bytes, name: str, language: Language, is_word: IsWord) -> _OpenedFile:
    text, encoding = decode(content, name, language)
    guessed = not (text.isascii() or encoding.lower().startswith("utf"))
    return _OpenedFile(layouts.parse(text, name, is_word), encoding if guessed else None)


def _open_workbook(content: bytes, name: str, is_word: IsWord) -> _OpenedFile:
    """Parse a workbook's open sheet, whose text is held to the same limits as a text file."""
    lines, size = [], 0
    for row in spreadsheets.rows(io.BytesIO(content), name, MAX_UNPACKED_MB):
        if line := _CELL_END.join(row).rstrip(_CELL_END):
            lines.append(line)
            size += len(line) + 1
            if size > MAX_BYTES:
                raise Refusal("{name} has more than the limit of 2 MB of text in it.", name=name)
    sheet_count = spreadsheets.sheet_count(io.BytesIO(content))
    if not lines and sheet_count > 1:
        raise _wrong_sheet(name)
    text = _normalise(_ROW_END.join(list_or_refuse(lines)), name)
    if _CELL_END in text:
        rows = [line.split(_CELL_END) for line in text.split(_ROW_END)]
        table = tables.parse_table(rows, is_word)
    else:  # Each cell of a single column may be a whole line, such as `crane: a bird`.
        table = layouts.parse(text.replace(_ROW_END, "\n"), name, is_word)
    return _OpenedFile(table, sheet_count=sheet_count)


def _sort_entries(
    entries: list[WordEntry], fold: Callable[[str], str], language: Language, lengths: Sequence[int]
) -> tuple[dict[str, str], dict[SkipReason, list[str]]]:
    """Return the playable words with their meanings, and the other entries by what is wrong."""
    words: dict[str, str] = {}
    left_out = defaultdict(list)
    for entry, meaning in entries:
        word = fold(entry)
        if not language.is_letters(word) or word == CHEAT_CODE:
            left_out[SkipReason.NOT_A_WORD].append(word)
        elif len(word) not in lengths:
            left_out[SkipReason.LENGTH].append(word)
        elif word in words:
            left_out[SkipReason.REPEAT].append(word)
        else:
            words[word] = one_line(meaning, MAX_MEANING_LENGTH)
    return words, dict(left_out)


def _summarise(
    words: dict[str, str],
    left_out: dict[SkipReason, list[str]],
    opened: _OpenedFile,
    columns: Columns,
    language: Language,
    *,
    lengths: Sequence[int],
) -> WordSummary:
    table, listed = opened.table, list(words)
    spread = {len(listed) * step // _EXAMPLE_COUNT for step in range(_EXAMPLE_COUNT) if listed}
    headings = dict(enumerate(table.heading))
    choices = {
        index: ColumnSample(
            one_line(headings.get(index, ""), _EXAMPLE_LENGTH),
            [one_line(cell, _EXAMPLE_LENGTH) for cell in cells[:2]],
            _playable_language(headings.get(index, "")),
        )
        for index, cells in tables.sample_columns(table.rows).items()
    }
    is_line_of_words = table.is_grid and len(table.rows) == 1
    if len(choices) < 2 or is_line_of_words:
        choices = {}
    is_labelled = tables.labelled_word_column(table.heading, language) is not None
    return WordSummary(
        count=len(words),
        by_length=dict(sorted(Counter(map(len, words)).items())),
        allowed_lengths=lengths,
        with_meanings=sum(map(bool, words.values())),
        without_repeated_letters=sum(len(set(word)) == len(word) for word in words),
        examples={listed[index]: words[listed[index]] for index in sorted(spread)},
        left_out={
            reason: (len(entries), [entry[:_EXAMPLE_LENGTH] for entry in entries[:3]])
            for reason, entries in left_out.items()
        },
        columns=columns,
        choices=choices,
        may_have_heading=not table.heading and len(table.rows) > 1,
        is_guess=bool(choices) and not is_labelled and len(tables.text_columns(table.rows)) > 1,
        code_page=opened.code_page,
        sheet_count=opened.sheet_count,
    )


def _playable_language(heading: str) -> str | None:
    code = language_named(heading) if heading else None
    return code if code in LANGUAGES else None


def one_line(text: str, longest: int) -> str:
    """Return a cell as one short line of printable text.

    JSON's escapes can produce things that are not text, such as half of a surrogate pair.
    """
    line = " ".join(text.split())
    line = line if len(line) <= longest else line[: longest - 1] + "…"
    return line if line.isprintable() else "".join(filter(str.isprintable, line))


def _split_at_spaces(
    entries: list[WordEntry], is_word: IsWord, *, any_length: bool
) -> list[WordEntry]:
    """Split each entry that is several playable words, and drop the counts that follow words.

    `crane slate` is two words and `crane 120` is one, but `my great list` is a title and stays
    whole. So does `Level 1`, unless most entries have a number.

    When words of many lengths are accepted, both halves of a phrase such as `stem cell` may be
    playable. With `any_length`, entries are therefore split only if the file has just one, if
    most of them have three words or more, or if all are made of five-letter words.
    """
    entries = [entry for entry in entries if entry.text]
    parts = [list_or_refuse(entry.text.split()) for entry in entries]
    body = parts[1:] or parts  # the first entry may be a heading
    if sum(any(map(_NUMBER.fullmatch, each)) for each in body) > len(body) / 2:
        parts = [[part for part in each if not _NUMBER.fullmatch(part)] for each in parts]
    list_or_refuse(chain.from_iterable(parts))  # each part may become an entry
    mostly_long = sum(len(each) > 2 for each in parts) > len(parts) / 2
    all_usual = all(len(part) == USUAL_LENGTH for part in chain.from_iterable(parts))
    may_split = not any_length or len(parts) == 1 or mostly_long or all_usual
    result = []
    for entry, words in zip(entries, parts, strict=True):
        several = len(words) > 1 and may_split and not entry.meaning
        if len(words) == 1 or (several and all(map(is_word, words))):
            result += [WordEntry(word, entry.meaning) for word in words]
        else:
            result.append(entry)
    return result


def _wrong_sheet(name: str) -> Refusal:
    return Refusal(
        "I found no words to play in the open sheet of {name}. Open the sheet that has the words, "
        "save the file and try again.",
        name=name,
    )


def _no_words(name: str, lengths: Sequence[int], left_out: dict[SkipReason, list[str]]) -> Refusal:
    """Return the refusal that best explains why a file has no words to play."""
    wrong_length = " ".join(left_out.get(SkipReason.LENGTH, ()))
    if _HANGUL.search(wrong_length):
        return Refusal(
            "{name} is in Korean script (Hangul), where each character is a whole syllable. "
            "I need words that are spelled with one letter after another.",
            name=name,
        )
    if _HAN_OR_KANA.search(wrong_length):
        return Refusal(
            "{name} is in Chinese or Japanese script, where each character is a syllable or a "
            "word. I need words that are spelled with one letter after another.",
            name=name,
        )
    if len(lengths) == 1:
        return Refusal("{name} has no {length}-letter words.", name=name, length=lengths[0])
    if any(" " in entry for entry in left_out.get(SkipReason.NOT_A_WORD, ())):
        return Refusal(
            "{name} has phrases, and I need single words. Put one on each line.", name=name
        )
    return Refusal(
        "{name} has no words of {least} to {most} letters.",
        name=name,
        least=lengths[0],
        most=lengths[-1],
    )


def _normalise(text: str, name: str) -> str:
    text = normalising.normalise(text, name)
    check_size(len(text), name)  # normalising can turn one character into 18
    return text
