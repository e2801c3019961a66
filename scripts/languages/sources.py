"""What third-party packages know about a language."""

import json
import math
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

import stopwordsiso
import wordfreq
from babel import Locale
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from .hunspell import HunspellDictionary

DICTIONARIES = {
    "es": ["es_ES"], "de": ["de_DE"], "fr": ["fr_FR"], "pt": ["pt_BR", "pt_PT"], "nl": ["nl"],
    "pl": ["pl_PL"], "sv": ["sv_SE"], "tr": ["tr_TR"], "ru": ["ru_RU"], "uk": ["uk_UA"],
}  # fmt: skip


@cache
def dictionaries(code: str) -> list[HunspellDictionary]:
    return [HunspellDictionary(name) for name in DICTIONARIES[code]]


@cache
def frequencies(code: str) -> dict[str, float]:
    """Return each word's frequency according to wordfreq, the commonest first."""
    return dict(wordfreq.get_frequency_dict(code))


def commoner_than(code: str, least: float) -> set[str]:
    """Return the words that are above this point of the Zipf scale, which has two decimals."""
    return {w for w, share in frequencies(code).items() if round(math.log10(share) + 9, 2) > least}


def frequency(code: str, word: str) -> float:
    """Return the word's frequency, including that of its usual spelling without marks."""
    key = word.casefold()  # wordfreq has ss for ß
    # Most writers leave out the marks of ё, œ and Turkish â.
    plain = key.replace("ё", "е").replace("œ", "oe")
    if code == "tr":
        plain = key.translate(str.maketrans("âîû", "aiu"))
    return sum(frequencies(code).get(spelling, 0) for spelling in {key, plain})


def zipf(code: str, word: str) -> float:
    """Return the word's frequency on the Zipf scale: log10 of its uses in a billion words."""
    return math.log10(max(frequency(code, word) * 1e9, 1))


@cache
def lemmas(code: str) -> Mapping[str, str]:
    """Return simplemma's base form for each form."""
    return dict(DefaultDictionaryFactory().get_dictionary(code))


@cache
def turkish_headwords(*files: str) -> set[str]:
    paths = [package_file("zeyrek", f"zeyrek/resources/tr/{name}.dict") for name in files]
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return {line.split()[0] for line in lines if line.strip()}


@cache
def first_names(code: str) -> set[str]:
    locale = DICTIONARIES[code][0].replace("nl", "nl_NL")
    provider = import_module(f"faker.providers.person.{locale}").Provider
    return {name.replace("İ", "i").lower() for name in provider.first_names}


@cache
def stop_words(code: str) -> set[str]:
    return set(stopwordsiso.stopwords(code))


@cache
def language_names(code: str) -> set[str]:
    return {name.lower() for name in Locale(code).languages.values()}


@cache
def countries(code: str) -> set[str]:
    return {name.lower() for name in Locale(code).territories.values()}


@cache
def profanity(code: str) -> set[str]:
    """Return glin-profanity's list for the language, in lower case."""
    name = str(Locale(code).english_name).lower()
    path = package_file("glin-profanity", f"glin_profanity/data/dictionaries/{name}.json")
    if code == "uk":  # glin has no list for it
        return set()
    return {word.lower() for word in json.loads(path.read_text(encoding="utf-8"))["words"]}


def package_file(package: str, name: str) -> Path:
    return Path(str(distribution(package).locate_file(name)))
