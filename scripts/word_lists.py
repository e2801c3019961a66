"""Which words belong in each five-letter English list."""

import re

import curated
import inflections
import knuth
import scowl


def classic() -> list[str]:
    """Return Knuth's words, the most frequent first."""
    return [entry.word for entry in knuth.ranked()]


def offensive() -> set[str]:
    return curated.words("offensive")


def familiar() -> set[str]:
    """Return the inoffensive words that most players know."""
    # Level 50 has both everyday and obscure words; Knuth's class tells them apart.
    common = {entry.word for entry in knuth.ranked() if entry.common}
    words = _playable(scowl.words(40)) | (scowl.words(50) & common)
    words |= curated.words("extra_answers") | curated.words("extra_familiar")
    return words - offensive() - curated.words("unfamiliar")


def original_answers() -> set[str]:
    """Return the familiar words that make good secrets, which excludes -s and -ed forms."""
    dictionary = scowl.words(70)
    endings = inflections.S_FORM + inflections.PAST
    bases = {word for word in familiar() if dictionary.isdisjoint(inflections.stems(word, endings))}
    bases -= curated.words("not_answers") | curated.words("extra_familiar")
    return bases | curated.words("extra_answers")


def retired_answers() -> set[str]:
    """Return the original answers that new games no longer draw."""
    retired = _five_letter_words("en/retired")
    curated.check("en/retired", "not answers", retired - original_answers())
    return retired


def added_guesses() -> set[str]:
    """Return the modern and everyday words that the original guesses lack."""
    return _five_letter_words("en/extra_guesses") - original_guesses()


def original_guesses() -> set[str]:
    words = scowl.words(80, scowl.EVERY_DIALECT)
    # Level 95 has popular openers such as soare, but also many names in lower case.
    words |= scowl.words(95, scowl.EVERY_DIALECT) - scowl.names(70)
    return _playable(words) | set(classic()) | familiar() | curated.words("extra_guesses")


def _five_letter_words(name: str) -> set[str]:
    """Return the five-letter words of a curated list that has words of every length."""
    words = {word for word in curated.words(name) if len(word) == 5}
    curated.check(name, "not playable", words - _playable(words))
    return words


def _playable(words: set[str]) -> set[str]:
    return {word for word in words if re.fullmatch("[a-z]{5}", word)}
