"""The articles and other small words that a vocabulary list puts with its words."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from bot.engine import Language
from bot.words.cells import SAMPLE_ROWS

_ARTICLES = {
    "en": "the an a to",
    "es": "el la los las un una unos unas",
    "de": "der die das ein eine sich",
    "fr": "le la les un une des se l' s'",
    "pt": "o a os as um uma",
    "nl": "de het een zich",
    "sv": "en ett att",
}


def remove(entry: str, codes: Iterable[str] = _ARTICLES) -> str:
    """Return the word in `der Hund`, `(to) bleed` or `Hund, der`, or else the whole entry.

    Only the articles of the languages with these codes are removed.
    """
    if entry.isalpha():
        return entry
    for code in codes:
        if code in _ARTICLES and (found := _pattern(code).fullmatch(entry)):
            return found["after"] or found["before"]
    return entry


def languages_of(entries: Sequence[str], language: Language) -> list[str]:
    """Return the codes of the list's language, and of any whose articles it is full of.

    A German list may not have been named as one yet, but a lone `de facto` is not Dutch.
    """
    top = entries[:SAMPLE_ROWS]
    return [
        code
        for code in _ARTICLES
        if code == language.code
        or sum(remove(entry, [code]) != entry for entry in top) >= max(2, len(top) / 3)
    ]


@cache
def _pattern(code: str) -> re.Pattern[str]:
    one = _ARTICLES[code].replace(" ", "|").replace("'", "['’]")
    article = rf"\(?(?:{one})(?:/(?:{one}))?\)?"  # as in el/la
    plural = r", (?:[-–¨]|die ).*| \(.*\)"  # as in `der Hund, -e`
    return re.compile(
        rf"{article}(?: +|(?<=['’]))(?P<after>\w+)(?:{plural})?"
        rf"|(?P<before>\w+)(?:, | (?=\()){article}",
        re.IGNORECASE,
    )
