"""The shipped data, each file read on first use."""

from functools import cache
from pathlib import Path

from bot.engine import Mode
from bot.errors import HostError

WORD_LENGTH = 5

# The lists' keys. Games record the one that their secret came from.
ANSWERS = "answers"
CLASSIC = "classic"
GUESSES = "guesses"

_PACKAGE = Path(__file__).parent.parent
# A wheel has the data inside the package; a checkout has it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


def _lines(name: str) -> list[str]:
    return (DATA / name).read_text(encoding="utf-8").splitlines()


@cache
def words(key: str) -> tuple[str, ...]:
    return tuple(_lines(f"{key}.txt"))


@cache
def secrets(key: str, mode: Mode) -> tuple[str, ...]:
    return mode.secrets(words(key))


@cache
def dictionary() -> frozenset[str]:
    return frozenset(words(GUESSES))


@cache
def offensive() -> frozenset[str]:
    return frozenset(_lines("offensive.txt"))


def familiar() -> tuple[str, ...]:
    return words("familiar")


@cache
def definitions() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("definitions.tsv"))


def check() -> None:
    """Fail now, rather than in somebody's game."""
    try:
        playable = {*words(ANSWERS), *words(CLASSIC), *familiar()}
        whole = playable and playable <= dictionary() and offensive() and definitions()
    except (OSError, ValueError):
        whole = False
    if not whole:
        raise HostError(f"The word data in {DATA} is missing or damaged. Reinstall Cinco.")
