"""The word lists and definitions that come with Cinco, each loaded on first use.

Most functions take a mode, which gives the language and the length of the words.
"""

import gzip
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from bot.engine import ENGLISH, LANGUAGES, LENGTHS, MODES, Language, Mode
from bot.errors import HostError, Refusal
from bot.sheets.opening import code_pages

FEWEST_SECRETS = 100

# These are the lists' keys. Each game records the key of the list that its secret came from, and
# is reviewed against that list, so the words of a key that has been released must never change.
ANSWERS = "answers-2"
ORIGINAL_ANSWERS = "answers"  # the answers before any were added or retired
CLASSIC = "classic"  # Seeds index it. Outside five-letter English it is ORIGINAL_ANSWERS.
ORIGINAL_GUESSES = "guesses"  # only in five-letter English, where it is for reviewing challenges

_DEFAULT_MODE = MODES["wordle"]
_PACKAGE = Path(__file__).parent.parent
# A wheel has the data inside the package; a checkout has it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


class CompactWordSet(Collection[str]):
    """Sorted words of one length in a single byte string, a word on each line.

    It finds a word by binary search, and takes a tenth of the memory of a set.
    """

    def __init__(self, lines: str, code_page: str) -> None:
        # A code page has a byte for each letter, where a `str` has two for Cyrillic or Polish.
        self._lines, self._code_page = lines.encode(code_page), code_page
        self._width = lines.index("\n") + 1

    def __len__(self) -> int:
        return len(self._lines) // self._width

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines.decode(self._code_page).split())

    def __contains__(self, word: object) -> bool:
        index = bisect_left(range(len(self)), str(word), key=self._word_at)
        return index < len(self) and self._word_at(index) == word

    def _word_at(self, index: int) -> str:
        start = index * self._width
        return self._lines[start : start + self._width - 1].decode(self._code_page)


def words(key: str, mode: Mode = _DEFAULT_MODE) -> tuple[str, ...]:
    if mode.is_five_letter_english:
        return _five_letter_english(key)
    left_out = "retired_answers.txt" if key == ANSWERS else "added_answers.txt"
    return _answers_without(mode.language, mode.length, left_out)


@cache
def secrets(key: str, mode: Mode) -> tuple[str, ...]:
    """Return the words of the list with this key that the mode's rules allow as secrets."""
    return mode.secrets(words(key, mode))


def dictionary(mode: Mode = _DEFAULT_MODE) -> Collection[str]:
    """Return every word that is accepted as a guess."""
    if mode.is_five_letter_english:
        return _five_letter_english_dictionary()
    return _compact_dictionary(mode.language, mode.length)


def familiar(mode: Mode = _DEFAULT_MODE, key: str | None = ANSWERS) -> tuple[str, ...]:
    """Return the words that most players know: outside five-letter English, the answers.

    `key` is that of the game's list, or None for a server's own. Only games of the current answers
    see words added or retired, so that the reviews of all other games stay as they were.
    """
    if not mode.is_five_letter_english:
        return words(ANSWERS if key == ANSWERS else ORIGINAL_ANSWERS, mode)
    retired = set(words("retired_answers") if key == ANSWERS else ())
    return tuple(word for word in words("familiar") if word not in retired)


@cache
def offensive(language: Language = ENGLISH) -> frozenset[str]:
    """Return the language's offensive words, of every length."""
    five_letter = _lines("offensive.txt") if language is ENGLISH else []
    return frozenset(five_letter + _lines(f"words/{language.code}/offensive.txt"))


def spelling(word: str, language: Language) -> str:
    """Return a folded word as it is written, with its accents if it is or was an answer."""
    return language.unfold(word if language is ENGLISH else _spellings(language).get(word, word))


def definition(word: str) -> str | None:
    """Return the definition of a five-letter English word, or None if we have none."""
    text, key = _definitions(), f"\n{word}\t"
    start = text.find(key)
    return text[start + len(key) : text.index("\n", start + 1)] if start >= 0 else None


def check_offered(mode: Mode) -> None:
    """Refuse a mode that has too few secrets, and say which lengths have enough."""
    if len(secrets(ANSWERS, mode)) >= FEWEST_SECRETS:
        return
    others = (mode.variant(mode.language, length) for length in LENGTHS)
    offered = [each.length for each in others if len(secrets(ANSWERS, each)) >= FEWEST_SECRETS]
    raise Refusal(
        "{language} has too few words of {length} letters for {game}. You can choose from"
        " these lengths: {lengths}.",
        language=mode.language.name,
        length=mode.length,
        game=MODES[mode.base].name,
        lengths=", ".join(map(str, offered)),
    )


def check() -> None:
    """Raise HostError if the word data is missing or damaged.

    This runs at start-up, so that the fault doesn't first appear in somebody's game.
    """
    try:
        playable = {*words(ORIGINAL_ANSWERS), *_lines("classic.txt"), *_lines("familiar.txt")}
        intact = bool(playable and playable <= _five_letter_english_dictionary() and offensive())
        intact &= {line.count("\t") for line in _definitions()[1:].splitlines()} == {1}
        intact &= (DATA / "added_guesses.txt").is_file() and all(
            (DATA / "words" / code / f"{name}.txt").is_file()
            for code in LANGUAGES
            for name in ("answers", "added_answers", "retired_answers")
        )
    except (OSError, ValueError):
        intact = False
    if not intact:
        raise HostError(f"The word data in {DATA} is missing or damaged. Reinstall Cinco.")


def _lines(name: str) -> list[str]:
    return (DATA / name).read_text(encoding="utf-8").splitlines()


@cache
def _five_letter_english(key: str) -> tuple[str, ...]:
    if key == ORIGINAL_ANSWERS:
        return tuple(sorted(words(ANSWERS) + words("retired_answers")))
    if key == ORIGINAL_GUESSES:
        return tuple(sorted(_five_letter_english_dictionary() - set(_lines("added_guesses.txt"))))
    return tuple(_lines("answers.txt" if key == ANSWERS else f"{key}.txt"))


@cache
def _five_letter_english_dictionary() -> frozenset[str]:
    return frozenset(_lines("guesses.txt"))


@cache
def _definitions() -> str:
    """Return all definitions as one string, which takes a fifth of the memory of a dict."""
    return "\n".join(["", *_lines("definitions.tsv"), ""])


@cache
def _compact_dictionary(language: Language, length: int) -> CompactWordSet:
    path = DATA / "words" / language.code / f"guesses-{length}.txt.gz"
    return CompactWordSet(gzip.decompress(path.read_bytes()).decode(), code_pages(language.code)[0])


@cache
def _spellings(language: Language) -> dict[str, str]:
    """Return the spelling of each answer and retired answer, keyed by its folded form.

    Where the two are equal they share one string, to save memory.
    """
    folder = f"words/{language.code}"
    listed = _lines(f"{folder}/answers.txt") + _lines(f"{folder}/retired_answers.txt")
    pairs = ((language.fold(word), word) for word in listed)
    return {folded: folded if folded == word else word for folded, word in pairs}


@cache
def _answers_without(language: Language, length: int, name: str) -> tuple[str, ...]:
    """Return every word of this length that is or was an answer and isn't in the file, sorted."""
    left_out = {language.fold(word) for word in _lines(f"words/{language.code}/{name}")}
    return tuple(
        sorted(word for word in _spellings(language).keys() - left_out if len(word) == length)
    )
