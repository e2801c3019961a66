"""The one reader of people's word files, however they were saved."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.engine import CHEAT_CODE, MODES, Language, Mode
from bot.errors import HostError, Refusal
from bot.messages import ngettext

_USUAL = MODES["wordle"]

MAX_BYTES = 2 * 1024 * 1024
MAX_WORDS = 100_000

_HEADINGS = {"word", "words", "answer", "answers", "secret", "secrets", "guesses", "palabra"}
_CELL = re.compile(r'\s*("[^"]*"|[^,;\t|]*)[^,;\t|]*(?:[,;\t|]|$)')
_LIST_MARKER = re.compile(r"^(?:[-*•]|\d+[.):]?)\s+")
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
_WRAPPING = "\"'‘’“”[]. "


@dataclass(frozen=True, slots=True)
class WordFile:
    words: tuple[str, ...]  # in the file's order, each once
    skipped: tuple[str, ...]  # headings, repeats and whatever is not a word of the right length

    def describe_skipped(self) -> str:
        examples = ", ".join(repr(entry[:20]) for entry in self.skipped[:3])
        return ngettext(
            "Skipped {count} entry (headings, repeats or not {length} letters): {examples}",
            "Skipped {count} entries (headings, repeats or not {length} letters): {examples}",
            len(self.skipped),
            length=len(self.words[0]),
            examples=examples,
        )


def read_path(path: Path, mode: Mode = _USUAL) -> WordFile:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HostError(f"Can't read {path}: {error.strerror}.") from error
    return read_words(content, str(path), mode)


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise Refusal("{name} is larger than the limit of 2 MB.", name=name)


def read_words(content: bytes, name: str, mode: Mode = _USUAL) -> WordFile:
    """`mode` gives the words' length and how their letters fold."""
    check_size(len(content), name)
    is_word = partial(_is_word, mode)
    rows = [
        cells
        for line in _decode(content, name).splitlines()
        if any(cells := _cells(line, mode.language))
    ]
    if not rows:
        raise Refusal("{name} is empty.", name=name)
    entries, skipped = _below_heading(rows, is_word)
    words: dict[str, None] = {}
    for entry in filter(None, entries):
        # "crane slate" is two words, but "my great list" is a title.
        parts = entry.split()
        if not all(map(is_word, parts)):
            skipped.append(entry)
            continue
        for word in parts:
            if word in words:
                skipped.append(word)
            words[word] = None
        if len(words) > MAX_WORDS:
            raise Refusal(
                "{name} has more than the limit of {most:,} words.", name=name, most=MAX_WORDS
            )
    if not words:
        raise Refusal("{name} has no {length}-letter words.", name=name, length=mode.length)
    return WordFile(tuple(words), tuple(skipped))


def _decode(content: bytes, name: str) -> str:
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # what Windows calls ANSI
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    invisible = {ord(c): None for c in set(text) if unicodedata.category(c) == "Cf" or c == "\x1a"}
    _check_separate_letters(text, name)
    return unicodedata.normalize("NFKC", text.translate(invisible))


def _check_separate_letters(text: str, name: str) -> None:
    """A tile holds one character, which won't do for Devanagari's vowel signs or Korean jamo."""
    counts = Counter("" if text.isascii() else unicodedata.normalize("NFC", text))
    letters = sum(count for c, count in counts.items() if c.isalpha())
    joining = sum(
        count
        for c, count in counts.items()
        if (unicodedata.category(c)[0] == "M" and not "\ufe00" <= c <= "\ufe0f") or _JAMO.match(c)
    )
    if joining > letters / 20:
        raise Refusal(
            "{name} is in a script whose letters combine, and I can play only letters that each "
            "stand alone.",
            name=name,
        )


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows as a zero in every other byte.
    even, odd = content[::2].count(0), content[1::2].count(0)
    if abs(even - odd) > len(content) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _cells(line: str, language: Language) -> list[str]:
    if line.isalpha():  # nearly every line
        return [language.fold(line)]
    if line.lstrip().startswith("#"):
        return [language.fold(line)]
    cells = _CELL.findall(line.partition(" #")[0])[:-1]
    return [language.fold(_LIST_MARKER.sub("", cell).strip(_WRAPPING)) for cell in cells]


def _below_heading(
    rows: list[list[str]], is_word: Callable[[str], bool]
) -> tuple[list[str], list[str]]:
    """The entries to read, and the rows down to a heading, if there is one.

    A heading over several columns names the one that holds the words.
    """
    for index, row in enumerate(rows):
        filled = list(filter(None, row))
        label = next((cell for cell in filled if cell.rstrip(":") in _HEADINGS), None)
        on_top = label == filled[0] and index + 1 < len(rows)
        if label and (on_top or not all(map(is_word, filled))):
            column = row.index(label)
            wanted = slice(column, column + 1) if len(filled) > 1 else slice(None)
            above = [" ".join(filter(None, cells)) for cells in rows[: index + 1]]
            return [cell for cells in rows[index + 1 :] for cell in cells[wanted]], above
        if any(map(is_word, filled)):
            break
    return [cell for row in rows for cell in row], []


def _is_word(mode: Mode, text: str) -> bool:
    return len(text) == mode.length and mode.language.is_letters(text) and text != CHEAT_CODE
