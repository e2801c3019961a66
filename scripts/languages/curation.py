"""The model-labelled lists in curated/CODE/, applied to a language's draft."""

import sys
import unicodedata

import curated

from bot.engine.languages import LANGUAGES, USUAL_LENGTH

from .draft import Draft, playable

# A form this many times commoner than its offensive base must have an innocent meaning.
INNOCENT_RATIO = 5


def guesses(code: str, draft: Draft) -> set[str]:
    """Return the dictionary's words, the common ones that it lacks, and a few rarer ones."""
    return draft.guesses | draft.common | _read_playable(code, "extra_guesses").keys()


def masked(code: str, draft: Draft) -> set[str]:
    """Return the offensive base forms and their inflections, except those with an everyday use."""
    fold = LANGUAGES[code].fold
    listed = draft.obscene | {fold(word) for word in _read(code, "mask")}
    everyday = draft.answers.keys() | {fold(word) for word in _read(code, "restore")}
    everyday -= listed

    def innocent(form: str, bases: tuple[str, ...]) -> bool:
        if form in everyday:
            return True
        if form not in draft.frequency:
            return False
        rude = max(draft.frequency.get(base, 0) for base in bases if base in listed)
        others = [base for base in bases if base not in listed and base != form]
        return draft.frequency[form] > INNOCENT_RATIO * rude or any(
            base in everyday or draft.frequency.get(base, 0) > rude for base in others
        )

    inflected = {
        form
        for form, bases in draft.bases.items()
        if not listed.isdisjoint(bases) and not innocent(form, bases)
    }
    # A common word outside the dictionary has no known base, so it goes by its spelling.
    rude = {_unaccented(word) for word in listed | inflected}
    respelt = {
        word
        for word in draft.common - everyday
        if {_unaccented(word), _unaccented(word).removesuffix("s")} & rude
    }
    return (listed | inflected | respelt | draft.common_obscene) & guesses(code, draft)


def original_answers(code: str, draft: Draft, masked: set[str]) -> dict[str, str]:
    """Return each original answer's true spelling by its folded form.

    Listing another spelling of an answer in restore.txt corrects its spelling.
    """
    fold = LANGUAGES[code].fold
    drop = _read(code, "drop")
    dropped = {fold(word) for word in drop}
    chosen = {key: word for key, word in draft.answers.items() if key not in dropped}
    refused = []
    for word in sorted(_read(code, "restore") - drop):
        if fold(word) in draft.guesses:
            chosen[fold(word)] = word if code == "de" or word.islower() else fold(word)
        else:
            refused.append(word)
    if refused:
        print(f"{code}: not guesses, so not restored: {' '.join(refused)}", file=sys.stderr)
    return {key: word for key, word in chosen.items() if key not in masked}


def retired_answers(code: str, original: dict[str, str]) -> dict[str, str]:
    """Return the original answers that new games no longer draw."""
    retired = _read_playable(code, "retired")
    curated.check(f"{code}/retired", "not answers", retired.keys() - original.keys())
    return {key: original[key] for key in retired}


def added_answers(
    code: str, original: dict[str, str], guesses: set[str], masked: set[str]
) -> dict[str, str]:
    """Return the answers that only new games draw."""
    added, name = _read_playable(code, "extra_answers"), f"{code}/extra_answers"
    curated.check(name, "already answers", added.keys() & original.keys())
    curated.check(name, "not guesses", added.keys() - guesses)
    curated.check(name, "masked", added.keys() & masked)
    return added


def _unaccented(word: str) -> str:
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in word.replace("ł", "l"))


def _read_playable(code: str, name: str) -> dict[str, str]:
    """Return a curated list's spellings by their folded forms, or stop if one can't be played."""
    fold = LANGUAGES[code].fold
    # build_data.py reads the five-letter English words.
    words = [word for word in _read(code, name) if (code, len(word)) != ("en", USUAL_LENGTH)]
    unplayable = [word for word in words if not playable(code, fold(word))]
    curated.check(f"{code}/{name}", "not playable", unplayable)
    return {fold(word): word for word in sorted(words)}


def _read(code: str, name: str) -> set[str]:
    """Return the words of a curated list, or none if the language has no such list."""
    path = curated.SOURCE / code / f"{name}.txt"
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")) if path.exists() else ""
    lines = text.replace("’", "'").replace("ʼ", "'").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}
