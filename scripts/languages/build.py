"""The build of one language's folder in data/words/."""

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
    if code != "en":  # SCOWL is broad enough, and so English stays under permissive terms.
        draft = selection.with_common_words(code, draft)
    known, masked = curation.guesses(code, draft), curation.masked(code, draft)
    original = curation.original_answers(code, draft, masked)
    added = curation.added_answers(code, original, known, masked)
    retired = curation.retired_answers(code, original)
    answers = {key: word for key, word in (original | added).items() if key not in retired}

    folder = WORDS / code
    folder.mkdir(parents=True, exist_ok=True)
    lists = {"answers": answers, "added_answers": added, "retired_answers": retired}
    for name, words in lists.items():
        (folder / f"{name}.txt").write_bytes(_lines(words[key] for key in sorted(words)))
    (folder / "offensive.txt").write_bytes(_lines(sorted(masked)))
    counts = []
    for length in lengths(code):
        guesses = sorted(word for word in known if len(word) == length)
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
