"""This module applies the model-labelled lists in curated/CODE/ to a language's draft."""

import sys
import unicodedata

import curated

from bot.engine.languages import LANGUAGES

from .draft import Draft

# A form this many times commoner than its offensive base must have an innocent meaning.
INNOCENT_RATIO = 5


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
    return (listed | inflected) & draft.guesses


def answers(code: str, draft: Draft, masked: set[str]) -> dict[str, str]:
    """Return each answer's true spelling by its folded form, after the curated changes.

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


def _read(code: str, name: str) -> set[str]:
    """Return the words of a curated list, or none if the language has no such list."""
    path = curated.SOURCE / code / f"{name}.txt"
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")) if path.exists() else ""
    lines = text.replace("’", "'").replace("ʼ", "'").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}
