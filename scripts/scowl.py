"""The SCOWL word lists.

Their files are named DIALECT-KIND.LEVEL. Level 10 has the commonest words, and 95 the rarest.
"""

import unicodedata
from pathlib import Path

SOURCE = Path("/usr/share/dict/scowl")

AMERICAN = ("english", "american")
EVERY_DIALECT = ("*",)


def words(level: int, dialects: tuple[str, ...] = AMERICAN) -> set[str]:
    """Return the ordinary words of any length, up to and including this level."""
    return _read([f"{dialect}-words" for dialect in dialects], level)


def names(level: int) -> set[str]:
    """Return the proper names up to and including this level, in lower case."""
    return {name.lower() for name in _read(["*-upper", "*-proper-names"], level)}


def _read(patterns: list[str], level: int) -> set[str]:
    paths = [path for pattern in patterns for path in SOURCE.glob(f"{pattern}.*")]
    if not paths:
        raise FileNotFoundError(f"no word lists in {SOURCE}")
    return {
        word
        for path in paths
        if int(path.suffix[1:]) <= level
        for word in _fold_accents(path.read_text(encoding="utf-8")).split()
    }


def _fold_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
