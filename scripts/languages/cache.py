"""A cache of the slow stages, so that a change to a curated list applies in seconds."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

FOLDER = Path(__file__).resolve().parents[2] / ".words_cache"

T = TypeVar("T")


def cached(code: str, stage: str, make: Callable[[str], T]) -> T:
    """Return the saved result of this stage, or else call `make` and save what it returns.

    Nothing invalidates the cache, so delete its folder after changing a rule or a package.
    """
    path = FOLDER / f"{code}-{stage}.pickle"
    if path.exists():
        return cast(T, pickle.loads(path.read_bytes()))
    result = make(code)
    FOLDER.mkdir(exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(result))
    unfinished.replace(path)
    return result
