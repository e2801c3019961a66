"""The shipped data, each file read on first use. A mode says which language and length."""

import gzip
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from bot.engine import ENGLISH, LANGUAGES, LENGTHS, MODES, Language, Mode
from bot.errors import HostError, Refusal

FEWEST_SECRETS = 100

# The lists' keys. Games record the one that their secret came from.
ANSWERS = "answers"
CLASSIC = "classic"  # in five-letter English; anywhere else it is the answers again
GUESSES = "guesses"

_USUAL = MODES["wordle"]
_PACKAGE = Path(__file__).parent.parent
# A wheel has the data inside the package; a checkout has it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


class Packed(Collection[str]):
    """Sorted words of one length, kept as one text: a tenth of the memory of a set."""

    def __init__(self, lines: str) -> None:
        self._lines, self._width = lines, lines.index("\n") + 1

    def __len__(self) -> int:
        return len(self._lines) // self._width

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines.split())

    def __contains__(self, word: object) -> bool:
        return self._at(bisect_left(range(len(self)), str(word), key=self._at)) == word != ""

    def _at(self, index: int) -> str:
        return self._lines[index * self._width : (index + 1) * self._width - 1]


def words(key: str, mode: Mode = _USUAL) -> tuple[str, ...]:
    if mode.is_five_letter_english:
        return _usual(key)
    return tuple(dictionary(mode)) if key == GUESSES else _answers(mode.language, mode.length)


@cache
def secrets(key: str, mode: Mode) -> tuple[str, ...]:
    return mode.secrets(words(key, mode))


def dictionary(mode: Mode = _USUAL) -> Collection[str]:
    return (
        _usual_dictionary() if mode.is_five_letter_english else _packed(mode.language, mode.length)
    )


def familiar(mode: Mode = _USUAL) -> tuple[str, ...]:
    return words("familiar", mode)


@cache
def offensive(language: Language = ENGLISH) -> frozenset[str]:
    usual = _lines("offensive.txt") if language is ENGLISH else []
    return frozenset(usual + _lines(f"words/{language.code}/offensive.txt"))


def spelling(word: str, language: Language) -> str:
    """With its accents, if it is one of our answers."""
    return language.unfold(word if language is ENGLISH else _spellings(language).get(word, word))


def definition(word: str) -> str | None:
    text, key = _definitions(), f"\n{word}\t"
    at = text.find(key)
    return text[at + len(key) : text.index("\n", at + 1)] if at >= 0 else None


def check_offered(mode: Mode) -> None:
    if len(secrets(ANSWERS, mode)) >= FEWEST_SECRETS:
        return
    others = (mode.variant(mode.language, length) for length in LENGTHS)
    offered = [each.length for each in others if len(secrets(ANSWERS, each)) >= FEWEST_SECRETS]
    raise Refusal(
        "{language} has too few words of {length} letters for {game}. These lengths are on "
        "offer: {lengths}.",
        language=mode.language.name,
        length=mode.length,
        game=MODES[mode.base].name,
        lengths=", ".join(map(str, offered)),
    )


def check() -> None:
    """Fail now, rather than in somebody's game."""
    try:
        playable = {*words(ANSWERS), *_lines("classic.txt"), *_lines("familiar.txt")}
        whole = bool(playable and playable <= _usual_dictionary() and offensive())
        whole &= {line.count("\t") for line in _definitions()[1:].splitlines()} == {1}
        whole &= all((DATA / "words" / code / "answers.txt").is_file() for code in LANGUAGES)
    except (OSError, ValueError):
        whole = False
    if not whole:
        raise HostError(f"The word data in {DATA} is missing or damaged. Reinstall Cinco.")


def _lines(name: str) -> list[str]:
    return (DATA / name).read_text(encoding="utf-8").splitlines()


@cache
def _usual(key: str) -> tuple[str, ...]:
    return tuple(_lines(f"{key}.txt"))


@cache
def _usual_dictionary() -> frozenset[str]:
    return frozenset(_lines(f"{GUESSES}.txt"))


@cache
def _definitions() -> str:
    """Kept as one text, which takes a fifth of the memory of a dict."""
    return "\n".join(["", *_lines("definitions.tsv"), ""])


@cache
def _packed(language: Language, length: int) -> Packed:
    path = DATA / "words" / language.code / f"guesses-{length}.txt.gz"
    return Packed(gzip.decompress(path.read_bytes()).decode())


@cache
def _spellings(language: Language) -> dict[str, str]:
    """Each answer, by its folded form. Where the two are the same they share one string."""
    pairs = ((language.fold(word), word) for word in _lines(f"words/{language.code}/answers.txt"))
    return {folded: folded if folded == word else word for folded, word in pairs}


@cache
def _answers(language: Language, length: int) -> tuple[str, ...]:
    return tuple(word for word in _spellings(language) if len(word) == length)
