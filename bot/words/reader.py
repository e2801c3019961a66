"""The playable words in a file of any format, for both the bot and the terminal."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.engine import CHEAT_CODE, MODES, USUAL_LENGTH, Language, Mode
from bot.errors import HostError, Refusal
from bot.messages import N_, _, ngettext
from bot.sheets import capped
from bot.sheets.opening import cell_at
from bot.words import articles, layouts, tables
from bot.words.cells import IsWord, has_combining_letters, playable_language, without_invisible
from bot.words.source import MAX_BYTES, Source, open_source, wrong_sheet
from bot.words.source import check_size as check_size
from bot.words.tables import Columns, Table, WordEntry

MAX_WORDS = 100_000
MAX_MEANING_LENGTH = 200

_DEFAULT_MODE = MODES["wordle"]
_EXAMPLE_COUNT = 6
_EXAMPLE_LENGTH = 20
_HANGUL = re.compile("[\uac00-\ud7a3]")
_HAN_OR_KANA = re.compile("[\u3041-\u30ff\u3400-\u9fff]")
_NUMBER = re.compile(r"[\d.,%e+-]*\d[%.]?")


class SkipReason(StrEnum):
    HEADING = N_("headings, comments or names")
    REPEAT = N_("repeats")
    LENGTH = N_("not {length} letters long")
    NOT_A_WORD = N_("not single words")
    TOO_MANY = N_("the list is too long, so I kept only its five-letter words")


class ColumnSample(NamedTuple):
    """A column's heading and first cells, by which a person can recognise it."""

    heading: str
    examples: list[str]
    language: str | None  # the code of the language that the heading names, if it can be played


@dataclass(frozen=True, slots=True)
class WordSummary:
    """What was read from a file. It is small, however long the file."""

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
    with_articles: list[str]  # the first few entries whose article was removed

    def remarks(self) -> list[str]:
        """Return the lines that tell the user what was skipped, and how the file was read."""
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
        if self.with_articles:
            examples = ", ".join(map(repr, self.with_articles))
            lines.append(
                _("I kept only the main word of entries such as {examples}.", examples=examples)
            )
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
    words: tuple[str, ...]  # in the file's order, without repeats
    meanings: dict[str, str]
    summary: WordSummary


def read_path(path: Path, mode: Mode = _DEFAULT_MODE) -> WordFile:
    """Read a word file from disk, as `read_words` reads an upload."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HostError(f"Can't read {path}: {error.strerror}.") from error
    return capped.run(str(path), read_words, content, str(path), mode)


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
    language, lengths = mode.language, lengths or [mode.length]

    def is_word(entry: str) -> bool:
        word = language.fold(entry)
        return len(word) in lengths and language.is_letters(word) and word != CHEAT_CODE

    def has_word(entry: str) -> bool:
        return is_word(articles.remove(entry))

    source = open_source(content, name, language)
    table = (
        tables.parse_table(source.rows, has_word)
        if source.rows
        else layouts.parse(source.text, name, has_word)
    )
    columns = columns or tables.guess_columns(table, has_word, language)
    entries, skipped = tables.take_entries(table, columns)
    with_articles = _remove_articles(entries, language)
    if can_choose and table.heading:
        heading = tables.join_cells(table.heading)
        skipped = [row for row in skipped if row != heading]
    split = _split_at_spaces(entries, is_word, any_length=len(lengths) > 1)
    kept = [only_length] if only_length else lengths
    words, left_out = _sort_entries(split, language, kept)
    combines = has_combining_letters("".join(entry.text for entry in entries))
    if combines:  # The few of its words that have no such letter would make a strange list.
        words = {}
    left_out = ({SkipReason.HEADING: skipped} if skipped else {}) | left_out
    if len(words) > MAX_WORDS:  # A whole dictionary can still supply a server's secret words.
        left_out[SkipReason.TOO_MANY] = [word for word in words if len(word) != mode.length]
        words = {word: meaning for word, meaning in words.items() if len(word) == mode.length}
        if not 0 < len(words) <= MAX_WORDS:
            raise Refusal(
                "{name} has more than the limit of {most:,} words.", name=name, most=MAX_WORDS
            )
    summary = _summarise(words, left_out, source, table, columns, language, kept, with_articles)
    if not words and not (can_choose and summary.choices):
        if combines:
            raise Refusal(
                "{name} is in a script whose letters combine, and I can play only letters that "
                "each stand alone.",
                name=name,
            )
        raise wrong_sheet(name) if source.sheet_count > 1 else _no_words(name, kept, left_out)
    meanings = {word: meaning for word, meaning in words.items() if meaning}
    return WordFile(tuple(words), meanings, summary)


def _remove_articles(entries: list[WordEntry], language: Language) -> list[str]:
    """Make `der Hund` into `Hund` in place, and return the first few entries that were changed."""
    codes = articles.languages_of([entry.text for entry in entries], language)
    found = (articles.remove(entry.text, codes) for entry in entries)
    changed = {n: word for n, word in enumerate(found) if word != entries[n].text}
    if (
        list(changed) == [0]
        and entries[1:]
        and entries[0].text[0].isupper()
        and not entries[0].meaning
    ):
        return []  # This is a title, such as `The Planets`.
    examples = [one_line(entries[n].text, _EXAMPLE_LENGTH) for n in list(changed)[:3]]
    for n, word in changed.items():
        entries[n] = entries[n]._replace(text=word)
    return examples


def _sort_entries(
    entries: Iterable[WordEntry], language: Language, lengths: Sequence[int]
) -> tuple[dict[str, str], dict[SkipReason, list[str]]]:
    """Return the playable words with their meanings, and the other entries by what is wrong."""
    words: dict[str, str] = {}
    left_out = defaultdict(list)
    for entry, meaning in entries:
        word = language.fold(entry)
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
    source: Source,
    table: Table,
    columns: Columns,
    language: Language,
    lengths: Sequence[int],
    with_articles: list[str],
) -> WordSummary:
    listed = list(words)
    spread = {len(listed) * step // _EXAMPLE_COUNT for step in range(_EXAMPLE_COUNT) if listed}
    choices = {
        index: ColumnSample(
            one_line(cell_at(table.heading, index), _EXAMPLE_LENGTH),
            [one_line(cell, _EXAMPLE_LENGTH) for cell in cells[:2]],
            playable_language(cell_at(table.heading, index)),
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
        code_page=source.code_page,
        sheet_count=source.sheet_count,
        with_articles=with_articles,
    )


def one_line(text: str, longest: int) -> str:
    """Return a cell as one short line of printable text.

    JSON's escapes can produce things that are not text, such as half of a surrogate pair.
    """
    line = " ".join(text.split())
    line = line if len(line) <= longest else line[: longest - 1] + "…"
    if line.isprintable():
        return line
    # `isprintable` also fails an emoji's joiners, and any emoji that is newer than this Python.
    return "".join(
        c for c in without_invisible(line) if unicodedata.category(c) not in ("Cc", "Cs")
    )


def _split_at_spaces(
    entries: list[WordEntry], is_word: IsWord, *, any_length: bool
) -> Iterator[WordEntry]:
    """Split each entry that is several playable words, and drop the counts that follow words.

    `crane slate` is two words and `crane 120` is one, but `my great list` is a title and stays
    whole. So does `Level 1`, unless most entries have a number.

    When words of many lengths are accepted, both halves of a phrase such as `stem cell` may be
    playable. With `any_length`, entries are therefore split only if the file has just one, if
    most of them have three words or more, or if all are made of five-letter words.
    """
    entries = [entry for entry in entries if entry.text]
    body = entries[1:] or entries  # the first entry may be a heading
    counted = sum(any(map(_NUMBER.fullmatch, entry.text.split())) for entry in body) > len(body) / 2

    def parts(entry: WordEntry) -> list[str]:
        return [part for part in entry.text.split() if not (counted and _NUMBER.fullmatch(part))]

    may_split = (
        not any_length
        or len(entries) == 1
        or sum(len(parts(entry)) > 2 for entry in entries) > len(entries) / 2
        or all(len(part) == USUAL_LENGTH for entry in entries for part in parts(entry))
    )
    for entry in entries:
        words = parts(entry)
        several = len(words) > 1 and may_split and not entry.meaning
        if len(words) == 1 or (several and all(map(is_word, words))):
            yield from (WordEntry(word, entry.meaning) for word in words)
        else:
            yield entry


def _no_words(name: str, lengths: Sequence[int], left_out: dict[SkipReason, list[str]]) -> Refusal:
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
