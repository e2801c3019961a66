"""One-line definitions, from curated/ or else WordNet's commonest senses."""

import re
from collections.abc import Iterator

import curated
import inflections
import wordnet
from wordnet import Sense

MAX_LENGTH = 140

REGULAR_FORMS = (
    ("noun", inflections.S_FORM, "plural"),
    ("verb", inflections.S_FORM, "present tense"),
    ("verb", inflections.PAST, "past tense"),
    ("verb", inflections.PARTICIPLE, "present participle"),
    ("adj", inflections.COMPARATIVE, "comparative"),
    ("adj", inflections.SUPERLATIVE, "superlative"),
)
IRREGULAR_FORMS = {"noun": "plural", "verb": "past form", "adj": "form"}

# WordNet's usage tags miss many senses that don't belong in a game.
UNSUITABLE = re.compile(
    r"\b(offensive (term|name|word)|derogat|disparag|pejorative|obscen|slur\b|vulgar|sex(?!t)"
    r"|homosex|genital|penis|vagina|testic|copulat|intercourse|erotic|orgasm|masturbat|prostitut"
    r"|promiscu|porno|semen|negro|retard|subnormal|effemina|street name|gypsy|gypsies"
    r"|fuck|mentally irregular|eskimo|marijuana|seductive|(ugly|unattractive) .*(woman|girl))",
    re.IGNORECASE,
)


def define(words: set[str]) -> dict[str, str]:
    """Return a definition for each of the words that has one."""
    curated_definitions = curated.definitions()
    found = {word: curated_definitions.get(word) or _from_wordnet(word) for word in words}
    return {word: text for word, text in found.items() if text}


def _from_wordnet(word: str) -> str | None:
    """Return the word's commonest sense or two, or its base form's sense if that is commoner."""
    own = [sense for part in wordnet.PARTS_OF_SPEECH for sense in _senses(word, part)]
    inflected = list(_inflected_senses(word, comparisons=not own))
    if inflected:
        best = max(inflected, key=lambda sense: sense.uses)
        if all(best.uses > sense.uses for sense in own):
            return _shorten(best.gloss, MAX_LENGTH)
    if not own:
        return None
    first, *others = sorted(own, key=lambda sense: -sense.uses)
    # Add a second sense if it is used at least a quarter as often, or if neither has a count.
    if others and others[0].uses >= first.uses / 4:
        both = f"1. {first.gloss} 2. {others[0].gloss}"
        if len(both) <= MAX_LENGTH:
            return both
    return _shorten(first.gloss, MAX_LENGTH)


def _inflected_senses(word: str, *, comparisons: bool) -> Iterator[Sense]:
    """Yield the senses of the word's base forms, each labelled like `plural of crane`.

    Comparatives and superlatives are considered only with `comparisons`.
    """
    forms = [
        (part, base, name)
        for part, rules, name in REGULAR_FORMS
        for base in [stem for stem in inflections.stems(word, rules) if _senses(stem, part)][:1]
    ]
    forms += [
        (part, base, "present participle" if word.endswith("ying") else name)
        for part, name in IRREGULAR_FORMS.items()
        for base in wordnet.irregular_bases(part).get(word, [])
        if base != word
    ]
    for part, base, name in forms:
        if comparisons or part != "adj":  # or "liver" would be the comparative of live
            for sense in _senses(base, part):
                yield sense._replace(gloss=f"{name} of {base}: {sense.gloss}")


def _senses(lemma: str, part: str) -> list[Sense]:
    """Return the lemma's senses with cleaned glosses, leaving out any that don't suit a game."""
    found = (
        sense._replace(gloss=_clean_gloss(sense.gloss)) for sense in wordnet.senses(lemma, part)
    )
    return [sense for sense in found if sense.gloss and not UNSUITABLE.search(sense.gloss)]


def _clean_gloss(gloss: str) -> str:
    """Return a gloss without its examples, and without anything after a semicolon."""
    text = re.split(r'"|;(?![^(]*\))', gloss)[0]
    text = re.sub(r"[\s,:(]*(e\.g\.)?[\s,:(]*$", "", text)
    text = re.sub(r"^(informal|slang) terms? for ", "", text)
    return " ".join(text.replace("`", "'").split())


def _shorten(text: str, length: int) -> str:
    """Fit the text into `length`, by removing its parentheses and then by cutting it off."""
    if len(text) > length:
        text = re.sub(r" \([^()]*\)", "", text)
    if len(text) > length:
        text = text[: length - 2].rpartition(" ")[0].rstrip(",:") + "..."
    return text
