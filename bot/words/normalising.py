"""This module normalises a word file's text, and refuses text that tiles can't show."""

import re
import unicodedata
from collections import Counter

from bot.errors import Refusal

_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
# Superscripts, subscripts and fractions are not normalised, or a meaning's 10⁶ would read 106.
_TEXT_TO_NORMALISE = re.compile("[^²³¹¼-¾⁰-₟]+")


def normalise(text: str, name: str) -> str:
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
