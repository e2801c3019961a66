"""This module writes one language's folder in data/words/."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from bot.engine.languages import LANGUAGES

from . import cache, curation, english, notices, selection
from .draft import lengths

WORDS = Path(__file__).resolve().parents[2] / "data" / "words"
MAX_REJECTED_LISTED = 400


def build(code: str, rejected: Path | None) -> str:
    """Write the language's lists and notices, and return a line that summarises them.

    If `rejected` is a folder, also list there the commonest words that a weak rule rejected.
    """
    fold = LANGUAGES[code].fold
    draft = cache.cached(code, "draft", english.draft if code == "en" else selection.draft)
    masked = curation.masked(code, draft)
    answers = curation.answers(code, draft, masked)

    folder = WORDS / code
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "answers.txt").write_bytes(_lines(answers[key] for key in sorted(answers)))
    (folder / "offensive.txt").write_bytes(_lines(sorted(masked)))
    counts = []
    for length in lengths(code):
        guesses = sorted(word for word in draft.guesses if len(word) == length)
        (folder / f"guesses-{length}.txt.gz").write_bytes(gzip.compress(_lines(guesses), mtime=0))
        counts.append(f"{length}: {sum(len(key) == length for key in answers)}/{len(guesses)}")
    notices.write(code, folder)

    if rejected:
        rejected.mkdir(parents=True, exist_ok=True)
        doubtful = [word for word in draft.doubtful if fold(word) not in answers]
        (rejected / f"{code}-rejected.txt").write_bytes(_lines(doubtful[:MAX_REJECTED_LISTED]))
    return f"{code} answers/guesses  {'  '.join(counts)}  masked: {len(masked)}"


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()
