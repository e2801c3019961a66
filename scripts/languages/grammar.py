"""Which words are base forms that suit a game, and their inflections."""

import re
from collections import defaultdict
from functools import cache
from typing import Any

import pymorphy3
from HanTa.HanoverTagger import HanoverTagger

from bot.engine.languages import LANGUAGES

from . import sources
from .forms import TURKISH_LISTS

LONGEST_FORM = 13
UNSUITABLE_TAGS = {
    "Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Slng", "Arch", "Infr", "Erro", "Dist",
}  # fmt: skip
TAGGERS = {
    "de": ("morphmodel_ger.pgz", r"NN$|ADJ\(D\)|V.\(INF\)"),
    "nl": ("morphmodel_dutch.pgz", r"N\(soort,ev,basis|ADJ\(.*basis,zonder|WW\(inf"),
}
TURKISH_ENDINGS = re.compile(
    r"l[ae]r([ıi]n?|[ae])?|[dt][ae]n?|y?[aeıiuü]|n?[ıiuü]n|s[ıiuü](n[ıiuüae])?|[ıiuü]n[ıiuüae]"
)


def base_spelling(code: str, word: str) -> str | None:
    """Return the word's true spelling if it is a base form that could be an answer, or None."""
    if code in ("ru", "uk"):
        noun = _noun(code, word)
        return str(noun.normal_form) if noun else None
    if code == "tr":
        headwords = sources.turkish_headwords(*TURKISH_LISTS)
        verb = re.sub(r"(?<=m[ae])$|(m[ıiuü]ş|y?[ae]n)$", "", word)
        derived = verb != word or word.endswith(("ma", "me"))
        from_verb = not headwords.isdisjoint((f"{word}k", f"{verb}mak", f"{verb}mek"))
        return word if word in headwords and not (derived and from_verb) else None
    suitable = (
        _is_headword(code, word)
        and _is_lemma(code, word)
        and _has_suitable_part_of_speech(code, word)
    )
    return word if suitable else None


def inflection_ratio(code: str, word: str) -> float:
    """Return the total frequency of the word's other forms, divided by its own frequency.

    The ratio is low for names, loanwords and stray forms, which are seldom inflected.
    """
    fold = LANGUAGES[code].fold
    others = {form.casefold().replace("ё", "е") for form in _inflections(code, word)}
    total = sum(
        sources.frequency(code, form) for form in sorted(others) if fold(form) != fold(word)
    )
    return total / sources.frequency(code, word)


def _inflections(code: str, word: str) -> set[str]:
    if code in ("ru", "uk"):
        noun = _noun(code, word)
        return {form.word for form in noun.lexeme} if noun else set()
    if code == "tr":
        if word.endswith(("mak", "mek")):
            return {word[:-1] + ending for ending in ("", "ya", "ye", "sı", "si", "yı", "yi")}
        word = LANGUAGES[code].fold(word)
        softened = word[:-1] + word[-1].translate(str.maketrans("kpçt", "ğbcd"))
        return _turkish_forms().get(word, set()) | _turkish_forms().get(softened, set())
    forms = set(_lemma_forms(code).get(word, ()))
    if code != "de":
        forms |= {
            form.text for form in sources.dictionaries(code)[0].inflections(word, LONGEST_FORM)
        }
    return forms


def _is_headword(code: str, word: str) -> bool:
    """Return whether the dictionary lists the word. Portuguese needs both of its dictionaries."""
    first, *others = sources.dictionaries(code)
    if code == "de":
        return first.accepts(word)
    return word in first.entries and (
        not others or LANGUAGES[code].fold(word) in _european_portuguese()
    )


def _is_lemma(code: str, word: str) -> bool:
    lemma = sources.lemmas(code).get(word)
    if lemma == word:
        return True
    if code == "nl":  # simplemma gives the stem as the lemma of some verbs
        return word.endswith("en") and _tag(code, word)[1].startswith("WW(inf")
    # simplemma treats nouns such as "cuenta" as verb forms. A common plural shows it is a noun.
    if code in ("es", "pt") and (lemma is None or lemma.endswith(("ar", "er", "ir"))):
        return sources.frequency(code, f"{word}s") >= 0.1 * sources.frequency(code, word)
    return False


def _has_suitable_part_of_speech(code: str, word: str) -> bool:
    """Return whether the word is a noun, adjective or infinitive, where the language can tell."""
    if code in TAGGERS:
        lemma, tag = _tag(code, word)
        cased = code != "de" or word.istitle() == (tag == "NN")
        same = code == "nl" or lemma.casefold() == word.casefold()
        return cased and same and bool(re.match(TAGGERS[code][1], tag))
    if code == "fr":
        entries = sources.dictionaries(code)[0].entries[word]
        return any(re.search(r"po:(nom|adj|v[0-3])", entry.tags) for entry in entries)
    if code in ("es", "pt") and (match := re.fullmatch(r"(.+)([ai])d[oa]", word)):
        verbs = [match[1] + ending for ending in (["ar"] if match[2] == "a" else ["er", "ir"])]
        limit = 0.03 * sources.frequency(code, word)
        return all(sources.frequency(code, verb) < limit for verb in verbs)
    return True


@cache
def _noun(code: str, word: str) -> Any:
    """Return pymorphy3's parse of the word as the base form of an ordinary noun, or None."""
    fold = LANGUAGES[code].fold
    parses = _analyser(code).parse(word)
    # Only the Russian dictionary knows which reading is likeliest.
    for parse in parses[:2] if code == "ru" else parses:
        suitable = parse.tag.POS == "NOUN" and UNSUITABLE_TAGS.isdisjoint(parse.tag.grammemes)
        likely = parse.score >= parses[0].score / 2
        if suitable and likely and parse.is_known and fold(parse.normal_form) == fold(word):
            return parse
    return None


def _tag(code: str, word: str) -> tuple[str, str]:
    """Return HanTa's lemma and part-of-speech tag for the word."""
    lemma, tag = _analyser(code).analyze(word)
    return lemma, tag


@cache
def _analyser(code: str) -> Any:
    if code in TAGGERS:
        return HanoverTagger(TAGGERS[code][0])
    return pymorphy3.MorphAnalyzer(lang=code)


@cache
def _european_portuguese() -> set[str]:
    return {LANGUAGES["pt"].fold(word) for word in sources.dictionaries("pt")[1].entries}


@cache
def _lemma_forms(code: str) -> dict[str, list[str]]:
    """Return each lemma's forms, keeping only those that wordfreq knows."""
    forms = defaultdict(list)
    for form, lemma in sources.lemmas(code).items():
        if form.casefold() in sources.frequencies(code):
            forms[lemma].append(form)
    return forms


@cache
def _turkish_forms() -> dict[str, set[str]]:
    """Return the words that wordfreq knows, by each stem that is left when an ending is removed."""
    forms = defaultdict(set)
    for word in sources.frequencies("tr"):
        for cut in range(4, len(word)):
            if TURKISH_ENDINGS.fullmatch(word, cut):
                forms[word[:cut]].add(word)
    return forms
