"""Writes one language's folder."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from bot.engine.languages import LANGUAGES

from . import cache, curation, english, notices, selection
from .draft import lengths

WORDS = Path(__file__).resolve().parents[2] / "data" / "words"
REJECTS_SHOWN = 400


def build(code: str, rejected: Path | None) -> str:
    """Returns a summary of what it wrote."""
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
        (rejected / f"{code}-rejected.txt").write_bytes(_lines(doubtful[:REJECTS_SHOWN]))
    return f"{code} answers/guesses  {'  '.join(counts)}  masked: {len(masked)}"


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()
