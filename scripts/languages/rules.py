"""The rules that reject a common base form as an answer.

In them, `zipf` is a word's frequency on the Zipf scale, and `ratio` is its
`grammar.inflection_ratio`.
"""

import re
from functools import cache

import scowl

from . import grammar, profanity, sources

SLAVIC = ("pl", "ru", "uk")
# In these languages, the inflection ratio fails to catch stop words and English words.
STRICT_LANGUAGES = ("nl", "pl", "sv", "tr")
DEMONYM_ENDINGS = {
    "es": "ano ana eño és ense ino o", "de": "er isch e ier", "fr": "ais ois ien ain",
    "pt": "ano ês ense eiro ino", "nl": "s er aan ees", "pl": "ski anin czyk", "sv": "sk isk ier",
    "tr": "lı li lu lü", "ru": "ец анец як", "uk": "ець анець як",
}  # fmt: skip
# These rules are often wrong, so the words that they reject are worth reviewing.
WEAK_REASONS = ("uninflected", "homograph", "name", "english", "profanity")


def rejection_reason(code: str, word: str, stems: tuple[str, ...]) -> str | None:
    """Return the name of the first rule that rejects the word, or None if none does."""
    zipf, ratio, lower = (
        sources.zipf(code, word),
        grammar.inflection_ratio(code, word),
        word.lower(),
    )
    tests = {
        "function": _is_function_word(code, lower, zipf, ratio),
        "nationality": lower in _nationalities(code),
        "profanity": profanity.may_be_offensive(code, word) or _is_never_suggested(code, word),
        "name": _is_name(code, lower, zipf, ratio),
        "english": _is_english(code, lower, zipf, ratio),
        "homograph": _is_homograph(code, word, stems),
        "uninflected": ratio < _minimum_ratio(code, zipf),
    }
    return next((reason for reason, applies in tests.items() if applies), None)


def _minimum_ratio(code: str, zipf: float) -> float:
    if code in SLAVIC:
        return 0.3
    if code == "tr":
        return 0.1
    return 0.08 if zipf < 3.6 else 0.03


def _is_function_word(code: str, word: str, zipf: float, ratio: float) -> bool:
    return word in sources.stop_words(code) and (
        code in STRICT_LANGUAGES or ratio < (1 if zipf >= 4.8 else 0.15)
    )


def _is_never_suggested(code: str, word: str) -> bool:
    dictionary = sources.dictionaries(code)[0]
    return any(
        dictionary.has_flag(entry, "NOSUGGEST") for entry in dictionary.entries.get(word, ())
    )


def _is_homograph(code: str, word: str, stems: tuple[str, ...]) -> bool:
    """Return whether the word is spelt like an inflection of a commoner word."""
    if code == "tr":  # its stems are themselves inflected
        return False
    own = sources.frequency(code, word)
    return any(sources.frequency(code, stem) > own for stem in stems)


def _is_name(code: str, word: str, zipf: float, ratio: float) -> bool:
    if word in sources.first_names(code) or word in sources.countries(code):
        return True
    if word in _english_names() and zipf < sources.zipf("en", word) + 0.7:
        return True
    if code == "tr":
        names = sources.turkish_headwords("proper", "person-names", "locations-tr")
        return re.sub("^i", "İ", word).title() in names and ratio < 0.5
    if code == "de" or word.title() not in sources.dictionaries(code)[0].entries:
        return False
    if code == "pl" and (zipf < 4.3 or word.endswith(("ski", "cki"))):
        return True
    return ratio < (0.8 if code in SLAVIC else 0.08)


def _is_english(code: str, word: str, zipf: float, ratio: float) -> bool:
    """Return whether the word is probably English, going by how much commoner it is there."""
    english_lead = sources.zipf("en", word) - zipf
    if english_lead >= 1 or (english_lead >= (0.6 if code == "fr" else 0.3) and ratio < 0.25):
        return True
    foreign = code in ("es", "pt") and bool(re.search("w|k|sh|ing$", word))
    return word in _english_words() and (
        foreign or (code in STRICT_LANGUAGES and english_lead > -0.2)
    )


@cache
def _nationalities(code: str) -> set[str]:
    """Return the names of languages, and guesses at the words for each country's people."""
    roots = {name[: len(name) - cut] for name in sources.countries(code) for cut in (0, 1, 2)}
    endings = DEMONYM_ENDINGS[code].split()
    demonyms = {root + ending for root in roots if len(root) > 3 for ending in endings}
    return demonyms | sources.language_names(code)


@cache
def _english_words() -> set[str]:
    return scowl.words(50)


@cache
def _english_names() -> set[str]:
    return scowl.names(50) - _english_words()
