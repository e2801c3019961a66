"""Every form of a word that may be guessed."""

from collections import defaultdict
from itertools import islice
from pathlib import Path

from bot.engine.languages import LANGUAGES, LENGTHS

from . import sources
from .draft import playable
from .hunspell import HunspellDictionary

Forms = dict[str, tuple[str, ...]]

LONGEST = max(LENGTHS)
LONGEST_STEM = LONGEST + 4  # a suffix may strip more than it adds
COMPOUND_CANDIDATES = 150_000  # how many of the commonest words to try as compounds
TURKISH_LISTS = ("master-dictionary", "non-tdk")


def expand(code: str) -> Forms:
    """Return each playable form, in its true spelling, with the stems that it comes from."""
    fold = LANGUAGES[code].fold
    stems: dict[str, set[str]] = defaultdict(set)
    if code == "de":
        # Its Hunspell dictionary is GPL only, so no word may come from there.
        for form, lemma in sources.lemmas(code).items():
            if len(form) <= LONGEST and form[1:].islower():
                stems[form].add(lemma)
    else:
        for dictionary in sources.dictionaries(code):
            for form, found in _accepted(code, dictionary).items():
                stems[form] |= found
    for word in _extras(code):
        if word.islower():
            stems.setdefault(word, set())
    return {
        form: tuple(sorted(found)) for form, found in stems.items() if playable(code, fold(form))
    }


def _accepted(code: str, dictionary: HunspellDictionary) -> dict[str, set[str]]:
    """Return the playable forms that the dictionary's spell checker accepts, with their stems."""
    stems: dict[str, set[str]] = defaultdict(set)
    for stem in dictionary.entries:
        if len(stem) > (LONGEST if code == "tr" else LONGEST_STEM) or not stem.islower():
            continue
        for form, flags in dictionary.inflections(stem, LONGEST):
            if len(form) <= LONGEST:
                stems[form].add(stem)
                # A prefix makes a new word, not an inflection of the stem.
                for prefixed in dictionary.prefixed(form, flags):
                    stems.setdefault(prefixed, set())
    for word in islice(sources.frequencies(code), COMPOUND_CANDIDATES):
        stems.setdefault(word, set())
    fold = LANGUAGES[code].fold
    return {
        form: found
        for form, found in stems.items()
        if form.islower() and playable(code, fold(form)) and dictionary.accepts(form)
    }


def _extras(code: str) -> set[str]:
    """Return the words from sources other than Hunspell, which Spanish and Turkish have."""
    if code == "es":
        return set(Path("/usr/share/dict/spanish").read_text(encoding="utf-8").split())
    return sources.turkish_headwords(*TURKISH_LISTS) if code == "tr" else set()
