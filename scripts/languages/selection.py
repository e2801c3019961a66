"""Drafts of the lists of every language but English."""

from collections import defaultdict
from dataclasses import replace

import curated

from bot.engine import CHEAT_CODE
from bot.engine.languages import LANGUAGES

from . import cache, forms, grammar, profanity, rules, sources
from .draft import Draft, playable

MIN_ZIPF = 3.0  # how common an answer must be, on wordfreq's Zipf scale
MIN_ZIPF_FOUR_LETTERS = 3.3  # abbreviations and fragments inflate short words' counts
GUESS_ZIPF = 2.5  # anything commoner is a guess, whether or not a dictionary has it


def draft(code: str) -> Draft:
    """Return the draft, whose answers are the common base forms that no rule rejects.

    Also write the reason for each rejection to the cache folder.
    """
    fold = LANGUAGES[code].fold
    stems = cache.cached(code, "forms", forms.expand)
    common = [word for word in stems if sources.zipf(code, word) >= MIN_ZIPF]
    # Of spellings that fold alike, the commonest wins. A tie goes to lower case, then to ß or ё.
    common.sort(reverse=True)
    common.sort(key=lambda word: -sources.frequency(code, word))

    answers: dict[str, str] = {}
    doubtful: dict[str, str] = {}
    log = []
    for word in common:
        key = fold(word)
        if key in answers or (len(key) == 4 and sources.zipf(code, word) < MIN_ZIPF_FOUR_LETTERS):
            continue
        spelling = grammar.base_spelling(code, word)
        reason = rules.rejection_reason(code, word, stems[word]) if spelling else "form"
        if reason:
            log.append(f"{word}\t{reason}\n")
        if spelling and not reason:
            answers[key] = spelling
        elif spelling and reason in rules.WEAK_REASONS:
            doubtful.setdefault(key, spelling)
    (cache.FOLDER / f"{code}-rejections.tsv").write_text("".join(log), encoding="utf-8")

    bases = _bases(code, stems)
    known = {*stems, *(stem for found in stems.values() for stem in found)}
    frequency: dict[str, float] = {}
    for word in known:
        if sources.zipf(code, word) >= MIN_ZIPF - 0.5:
            frequency[fold(word)] = max(sources.frequency(code, word), frequency.get(fold(word), 0))
    return Draft(
        set(bases), answers, list(doubtful.values()), profanity.obscene(code), bases, frequency
    )


def with_common_words(code: str, draft: Draft) -> Draft:
    """Add the common words that the dictionary lacks as guesses, and mark the obscene ones."""
    fold = LANGUAGES[code].fold
    written = {fold(word) for word in sources.commoner_than(code, GUESS_ZIPF)}
    cheats = {CHEAT_CODE, "\N{CYRILLIC SMALL LETTER HA}" * len(CHEAT_CODE)}
    common = {word for word in written - draft.guesses - cheats if playable(code, word)}
    # People swear in English everywhere. No dictionary vouches for these words, so a pattern's
    # word is enough to mask one.
    english = curated.words("offensive") | curated.words("en/mask")
    rude = {
        word
        for word in common
        if {word, word.removesuffix("s")} & english
        or profanity.matches(code, word)
        or profanity.matches("en", word)
    }
    return replace(draft, common=frozenset(common), common_obscene=frozenset(rude))


def _bases(code: str, stems: forms.Forms) -> dict[str, tuple[str, ...]]:
    """Return the base forms of each form, all folded."""
    fold = LANGUAGES[code].fold
    bases: dict[str, set[str]] = defaultdict(set)
    for form, found in stems.items():
        # simplemma links the irregular forms, which Hunspell lists as stems of their own.
        bases[fold(form)].update(map(fold, (*found, sources.lemmas(code).get(form, form))))
    return {form: tuple(sorted(found)) for form, found in bases.items()}
