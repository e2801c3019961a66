"""Drafts of the English lists of 4, 6, 7 and 8 letters, from SCOWL and WordNet."""

import curated
import inflections
import scowl
import wordnet

from . import profanity
from .draft import Draft, playable

ENDINGS = {
    "noun": inflections.S_FORM,
    "verb": inflections.S_FORM + inflections.PAST + inflections.PARTICIPLE,
    "adj": inflections.COMPARATIVE + inflections.SUPERLATIVE,
}


def draft(code: str) -> Draft:
    """Return the draft, whose answers are the familiar, uninflected words that WordNet defines."""
    words = scowl.words(80, scowl.EVERY_DIALECT)
    # Level 95 has many names in lower case.
    words |= scowl.words(95, scowl.EVERY_DIALECT) - scowl.names(70)
    familiar, commonest = scowl.words(35), scowl.words(20)
    guesses = {word for word in words if playable(code, word)}

    answers = {}
    doubtful = []
    for word in sorted(familiar & guesses, key=lambda word: (-_uses(word), word)):
        if not _senses(word):
            continue
        if any(_is_inflected(word, part) for part in ENDINGS):
            # Some only look inflected, as "number" and "evening" do.
            if any(sense.uses > 2 for sense in wordnet.senses(word, "noun")):
                doubtful.append(word)
        elif profanity.may_be_offensive(code, word) or not (
            len(word) == 4 or word in commonest or _uses(word)
        ):
            doubtful.append(word)
        else:
            answers[word] = word

    # Only -s, -ed and -ing forms are masked with their base: "cocker" is not a form of "cock".
    bases = {
        word: tuple(stem for stem in _stems(word, ENDINGS["verb"]) if stem in words)
        for word in guesses
    }
    # Of a masked five-letter word, only the plural is masked too: "pricked" is innocent.
    offensive = curated.words("offensive")
    plurals = {
        word
        for word in guesses
        if not offensive.isdisjoint(inflections.stems(word, inflections.S_FORM))
    }
    obscene = profanity.obscene(code) | (plurals - answers.keys())
    return Draft(guesses, answers, doubtful, obscene, bases, dict.fromkeys(familiar, 1.0))


def _is_inflected(word: str, part: str) -> bool:
    irregular = any(base != word for base in wordnet.irregular_bases(part).get(word, ()))
    stems = (stem for stem in _stems(word, ENDINGS[part]) if len(stem) > 2)
    return irregular or any(any(wordnet.senses(stem, part)) for stem in stems)


def _stems(word: str, rules: inflections.Rules) -> list[str]:
    """Return the word's possible stems, allowing for a doubled consonant as in `stopped`."""
    stems = inflections.stems(word, rules)
    if word.endswith("s"):
        return stems
    return stems + [stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] == stem[-2]]


def _senses(word: str) -> list[wordnet.Sense]:
    return [sense for part in wordnet.PARTS_OF_SPEECH for sense in wordnet.senses(word, part)]


def _uses(word: str) -> int:
    """Return how often WordNet's tagged corpus has the word, in any sense."""
    return sum(sense.uses for sense in _senses(word))
