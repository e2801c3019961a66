"""The one reader of people's word files, however they were saved."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.engine import CHEAT_CODE, MODES, Mode
from bot.errors import HostError, Refusal
from bot.messages import N_, _, ngettext
from bot.words.cells import DELIMITER, IsWord, WordEntry
from bot.words.layouts import lay_out

MAX_BYTES = 2 * 1024 * 1024
MAX_WORDS = 100_000
LONGEST_MEANING = 200

_USUAL = MODES["wordle"]
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
_FIGURE = re.compile(r"[\d.,%e+-]*\d[%.]?")
_ON_THE_LINE = re.compile("[^²³¹¼-¾⁰-₟]+")  # flattened, a definition's 10⁶ would read 106
_END_OF_FILE = b"\x1a"  # as DOS marked it


class Why(StrEnum):
    """An entry was left out."""

    HEADING = N_("headings, comments or names")
    REPEAT = N_("repeats")
    LENGTH = N_("the wrong length")
    NOT_A_WORD = N_("not single words")


@dataclass(frozen=True, slots=True)
class WordFile:
    words: tuple[str, ...]  # in the file's order, each once
    meanings: dict[str, str]
    left_out: dict[Why, list[str]]
    code_page: str | None  # if its letters beyond z rest on a guess at one
    by_length: dict[int, int]
    without_repeats: int  # of a letter, as Cinco needs
    doubt: str | None = None  # how else it might have been meant

    @property
    def skipped(self) -> tuple[str, ...]:
        return tuple(entry for entries in self.left_out.values() for entry in entries)

    def remarks(self) -> list[str]:
        lines = [
            ngettext(
                "Skipped {count} entry ({why}): {examples}",
                "Skipped {count} entries ({why}): {examples}",
                len(entries),
                why=_(why),
                examples=", ".join(repr(entry[:20]) for entry in entries[:3]),
            )
            for why, entries in self.left_out.items()
        ]
        guessed = N_(
            "It isn't Unicode, so I read it as {encoding}. If its letters look wrong, name its "
            "language or save it as UTF-8."
        )
        lines += [_(self.doubt)] if self.doubt else []
        return lines + ([_(guessed, encoding=self.code_page)] if self.code_page else [])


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


def read_words(
    content: bytes, name: str, mode: Mode = _USUAL, lengths: Sequence[int] = ()
) -> WordFile:
    """`mode` says how letters fold, and the words' length unless `lengths` does."""
    from bot.words.decoding import encoding_of  # only whoever reads a file needs its tables

    check_size(len(content), name)
    language, lengths = mode.language, lengths or [mode.length]
    encoding = encoding_of(content.removesuffix(_END_OF_FILE), name, language)
    text = _visible(content.removesuffix(_END_OF_FILE).decode(encoding, errors="replace"), name)

    def is_word(entry: str) -> bool:
        word = language.fold(entry)
        return len(word) in lengths and language.is_letters(word) and word != CHEAT_CODE

    entries, passed_over = lay_out(text, name, is_word)
    words: dict[str, str] = {}
    left_out = defaultdict(list, {Why.HEADING: passed_over} if passed_over else {})
    for entry, meaning in _separated(entries, is_word, wary=len(lengths) > 1):
        word = language.fold(entry)
        if not is_word(entry):
            only_length = language.is_letters(word) and word != CHEAT_CODE
            left_out[Why.LENGTH if only_length else Why.NOT_A_WORD].append(word)
        elif word in words:
            left_out[Why.REPEAT].append(word)
        else:
            words[word] = _one_line(meaning)
    if (
        not words
        and any(" " in entry for entry in left_out.get(Why.NOT_A_WORD, ()))
        and len(lengths) > 1
    ):
        raise Refusal(
            "{name} has phrases, and I need single words. Put one on each line.", name=name
        )
    _check_count(len(words), name, lengths)
    guessed = not (text.isascii() or encoding.lower().startswith("utf"))
    meanings = {word: meaning for word, meaning in words.items() if meaning}
    return WordFile(
        words=tuple(words),
        meanings=meanings,
        left_out=dict(left_out),
        code_page=encoding if guessed else None,
        by_length=dict(sorted(Counter(map(len, words)).items())),
        without_repeats=sum(len(set(word)) == len(word) for word in words),
        doubt=_doubt(text, len(words), list(meanings.values()), is_word),
    )


def _doubt(text: str, count: int, meanings: list[str], is_word: IsWord) -> str | None:
    """`Birds: crane, robin` looks like a definition, and `horse,caballo` like two words."""
    listed = (DELIMITER.split(meaning) for meaning in meanings)
    if meanings and all(len(parts) > 1 and all(map(is_word, parts)) for parts in listed):
        return N_(
            "I took what follows each word as its definition. If those are words to play, put "
            "each on a line of its own."
        )
    lines = text.strip().splitlines()
    if 1 < len(lines) < count and all(len(DELIMITER.findall(line)) == 1 for line in lines):
        return N_("It has two columns of words, and I took both. To take one, head it `word`.")
    return None


def _one_line(meaning: str) -> str:
    """JSON's escapes can spell what is no text at all, such as half of a surrogate pair."""
    line = " ".join(meaning.split())
    line = line if len(line) <= LONGEST_MEANING else line[: LONGEST_MEANING - 1] + "…"
    return line if line.isprintable() else "".join(filter(str.isprintable, line))


def _separated(entries: list[WordEntry], is_word: IsWord, *, wary: bool) -> list[WordEntry]:
    """`crane slate` is two words and `crane 120` is one, but `my great list` is a title.

    So is `Level 1`, unless most lines have a figure. Where many lengths will do, so might those of
    `stem cell`, and only a single line or a file full of longer ones is split.
    """
    entries = [entry for entry in entries if entry.text]
    parts = [entry.text.split() for entry in entries]
    bare = [[part for part in each if not _FIGURE.fullmatch(part)] for each in parts]
    figured = [each != less for each, less in zip(parts, bare, strict=True)]
    figured = figured[1:] or figured  # the first may be a heading
    if 2 * sum(figured) > len(figured):
        parts = bare
    splitting = not wary or len(parts) == 1 or 2 * sum(len(each) > 2 for each in parts) > len(parts)
    separated = []
    for entry, words in zip(entries, parts, strict=True):
        whole = len(words) == 1 or (splitting and not entry.meaning and all(map(is_word, words)))
        if words and whole:
            separated += [WordEntry(word, entry.meaning) for word in words]
        else:
            separated.append(entry)
    return separated


def _check_count(count: int, name: str, lengths: Sequence[int]) -> None:
    if count > MAX_WORDS:
        raise Refusal(
            "{name} has more than the limit of {most:,} words.", name=name, most=MAX_WORDS
        )
    if not count and len(lengths) == 1:
        raise Refusal("{name} has no {length}-letter words.", name=name, length=lengths[0])
    if not count:
        raise Refusal(
            "{name} has no words of {least} to {most} letters.",
            name=name,
            least=lengths[0],
            most=lengths[-1],
        )


def _visible(text: str, name: str) -> str:
    text = text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})
    if not text.strip():
        raise Refusal("{name} is empty.", name=name)
    if "\0" in text:
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    _check_separate_letters(text, name)
    return _ON_THE_LINE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)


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
