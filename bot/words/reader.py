"""This module reads a word file, in any format and encoding, for both the bot and the terminal."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path

from bot.engine import CHEAT_CODE, MODES, Mode
from bot.errors import HostError, Refusal
from bot.messages import N_, _, ngettext
from bot.words import layouts
from bot.words.cells import DELIMITER, IsWord, WordEntry, list_or_refuse

MAX_BYTES = 2 * 1024 * 1024
MAX_WORDS = 100_000
MAX_MEANING_LENGTH = 200

_DEFAULT_MODE = MODES["wordle"]
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
_NUMBER = re.compile(r"[\d.,%e+-]*\d[%.]?")
# Superscripts, subscripts and fractions are not normalised, or a meaning's 10⁶ would read 106.
_TEXT_TO_NORMALISE = re.compile("[^²³¹¼-¾⁰-₟]+")
_DOS_END_OF_FILE = b"\x1a"
# Folding a run of combining marks takes quadratic time, and JSON's escapes can hide a long one.
_MAX_FOLDED_LENGTH = 100


class SkipReason(StrEnum):
    """A skip reason says why an entry of a word file was left out."""

    HEADING = N_("headings, comments or names")
    REPEAT = N_("repeats")
    LENGTH = N_("the wrong length")
    NOT_A_WORD = N_("not single words")


@dataclass(frozen=True, slots=True)
class WordFile:
    """A word file is the words and meanings read from a file, and what was left out."""

    words: tuple[str, ...]  # in the file's order, without repeats
    meanings: dict[str, str]
    left_out: dict[SkipReason, list[str]]
    code_page: str | None  # set if the encoding had to be guessed to read letters beyond a to z
    by_length: dict[int, int]  # how many words there are of each length
    without_repeated_letters: int  # how many words repeat no letter, as Cinco needs
    ambiguity: str | None = None  # a remark, if the file could be read in another way

    def remarks(self) -> list[str]:
        """Return the lines that tell the user what was skipped and what had to be guessed."""
        lines = [
            ngettext(
                "Skipped {count} entry ({why}): {examples}",
                "Skipped {count} entries ({why}): {examples}",
                len(entries),
                why=_(reason),
                examples=", ".join(repr(entry[:20]) for entry in entries[:3]),
            )
            for reason, entries in self.left_out.items()
        ]
        if self.ambiguity:
            lines.append(_(self.ambiguity))
        if self.code_page:
            guessed = N_(
                "It isn't Unicode, so I read it as {encoding}. If its letters look wrong, name its "
                "language or save it as UTF-8."
            )
            lines.append(_(guessed, encoding=self.code_page))
        return lines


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
    content: bytes, name: str, mode: Mode = _DEFAULT_MODE, lengths: Sequence[int] = ()
) -> WordFile:
    """Return the playable words in a file, and refuse a file that has none or passes a limit.

    `name` is the file's name, for refusals. The mode's language decides how letters are folded.
    Words must be of the mode's length, or of one of `lengths` if that is given.
    """
    from bot.words.decoding import encoding_of  # imported late, as chardet's tables are big

    check_size(len(content), name)
    language, lengths = mode.language, lengths or [mode.length]
    content = content.removesuffix(_DOS_END_OF_FILE)
    encoding = encoding_of(content, name, language)
    text = _normalise(content.decode(encoding, errors="replace"), name)
    check_size(len(text), name)  # normalising can turn one character into 18

    def fold(entry: str) -> str:
        return language.fold(entry) if len(entry) <= _MAX_FOLDED_LENGTH else entry

    def is_word(entry: str) -> bool:
        word = fold(entry)
        return len(word) in lengths and language.is_letters(word) and word != CHEAT_CODE

    entries, skipped = layouts.parse(text, name, is_word)
    words: dict[str, str] = {}
    left_out = defaultdict(list, {SkipReason.HEADING: skipped} if skipped else {})
    for entry, meaning in _split_at_spaces(entries, is_word, any_length=len(lengths) > 1):
        word = fold(entry)
        if not language.is_letters(word) or word == CHEAT_CODE:
            left_out[SkipReason.NOT_A_WORD].append(word)
        elif len(word) not in lengths:
            left_out[SkipReason.LENGTH].append(word)
        elif word in words:
            left_out[SkipReason.REPEAT].append(word)
        else:
            words[word] = _tidy_meaning(meaning)
    has_phrases = any(" " in entry for entry in left_out.get(SkipReason.NOT_A_WORD, ()))
    if not words and has_phrases and len(lengths) > 1:
        raise Refusal(
            "{name} has phrases, and I need single words. Put one on each line.", name=name
        )
    _check_word_count(len(words), name, lengths)
    guessed = not (text.isascii() or encoding.lower().startswith("utf"))
    meanings = {word: meaning for word, meaning in words.items() if meaning}
    return WordFile(
        words=tuple(words),
        meanings=meanings,
        left_out=dict(left_out),
        code_page=encoding if guessed else None,
        by_length=dict(sorted(Counter(map(len, words)).items())),
        without_repeated_letters=sum(len(set(word)) == len(word) for word in words),
        ambiguity=_describe_ambiguity(text, len(words), list(meanings.values()), is_word),
    )


def _describe_ambiguity(text: str, count: int, meanings: list[str], is_word: IsWord) -> str | None:
    """Return an untranslated remark if the file could be read in another way, or else None.

    `Birds: crane, robin` is read as a word and its meaning, and `horse,caballo` as two words to
    play, but either may have been meant the other way.
    """
    split_meanings = (DELIMITER.split(meaning) for meaning in meanings)
    if meanings and all(len(parts) > 1 and all(map(is_word, parts)) for parts in split_meanings):
        return N_(
            "I took what follows each word as its definition. If those are words to play, put "
            "each on a line of its own."
        )
    lines = text.strip().splitlines()
    if 1 < len(lines) < count and all(len(DELIMITER.findall(line)) == 1 for line in lines):
        return N_("It has two columns of words, and I took both. To take one, head it `word`.")
    return None


def _tidy_meaning(meaning: str) -> str:
    """Return a meaning as one short line of printable text.

    JSON's escapes can produce things that are not text, such as half of a surrogate pair.
    """
    line = " ".join(meaning.split())
    line = line if len(line) <= MAX_MEANING_LENGTH else line[: MAX_MEANING_LENGTH - 1] + "…"
    return line if line.isprintable() else "".join(filter(str.isprintable, line))


def _split_at_spaces(
    entries: list[WordEntry], is_word: IsWord, *, any_length: bool
) -> list[WordEntry]:
    """Split each entry that is several playable words, and drop the counts that follow words.

    `crane slate` is two words and `crane 120` is one, but `my great list` is a title and stays
    whole. So does `Level 1`, unless most entries have a number.

    When words of many lengths are accepted, both halves of a phrase such as `stem cell` may be
    playable. With `any_length`, entries are therefore split only if the file has just one, or
    if most of them have three words or more.
    """
    entries = [entry for entry in entries if entry.text]
    parts = [list_or_refuse(entry.text.split()) for entry in entries]
    body = parts[1:] or parts  # the first entry may be a heading
    if sum(any(map(_NUMBER.fullmatch, each)) for each in body) > len(body) / 2:
        parts = [[part for part in each if not _NUMBER.fullmatch(part)] for each in parts]
    list_or_refuse(chain.from_iterable(parts))  # each part may become an entry
    mostly_long = sum(len(each) > 2 for each in parts) > len(parts) / 2
    may_split = not any_length or len(parts) == 1 or mostly_long
    result = []
    for entry, words in zip(entries, parts, strict=True):
        several = len(words) > 1 and may_split and not entry.meaning
        if len(words) == 1 or (several and all(map(is_word, words))):
            result += [WordEntry(word, entry.meaning) for word in words]
        else:
            result.append(entry)
    return result


def _check_word_count(count: int, name: str, lengths: Sequence[int]) -> None:
    """Refuse a file that has too many words, or none."""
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


def _normalise(text: str, name: str) -> str:
    """Return the text in NFKC form, without invisible formatting characters.

    Refuse a file that is empty, binary, or in a script that tiles can't show.
    """
    text = text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})
    if not text.strip():
        raise Refusal("{name} is empty.", name=name)
    if "\0" in text:
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    if _has_combining_letters(text):
        raise Refusal(
            "{name} is in a script whose letters combine, and I can play only letters that each "
            "stand alone.",
            name=name,
        )
    return _TEXT_TO_NORMALISE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)


def _has_combining_letters(text: str) -> bool:
    """Return whether the text relies on characters that join onto others.

    A tile holds one character, so it can't show Devanagari's vowel signs or Korean jamo.
    """
    if text.isascii():
        return False
    marks = [c for c in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", c)[0])]
    # Normalising a run of marks takes quadratic time. Unicode's stream-safe format allows 30.
    if marks and re.search("[" + "".join(marks) + "]{31}", text):
        return True
    counts = Counter(unicodedata.normalize("NFC", text))
    letters = sum(count for c, count in counts.items() if c.isalpha())
    joining = sum(count for c, count in counts.items() if _joins_on(c))
    return joining > letters / 20


def _joins_on(character: str) -> bool:
    """Return whether this is a combining mark or a jamo. An emoji's variation selector is not."""
    is_mark = unicodedata.category(character).startswith("M")
    return (is_mark and not "\ufe00" <= character <= "\ufe0f") or bool(_JAMO.match(character))
