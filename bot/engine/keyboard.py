"""A summary of the clues for each letter. It never sees the secret, so it can't leak it."""

from collections.abc import Iterable

from bot.engine.game import Turn
from bot.engine.marks import Counts, Mark, Marks


def known_letters(turns: Iterable[Turn]) -> dict[str, Mark]:
    """Return the best mark that the clues give each letter, leaving out the unknown letters."""
    known: dict[str, Mark] = {}
    for word, clue in turns:
        if clue is None:
            continue
        marks = _implied_marks(word, clue) if isinstance(clue, Counts) else clue
        for letter, found in zip(word, marks, strict=True):
            if found > known.get(letter, Mark.UNKNOWN):
                known[letter] = found
    return known


def _implied_marks(word: str, counts: Counts) -> Marks:
    """Return the marks that counts prove, which they do only if no letter or all match."""
    if counts.matching == 0:
        return (Mark.ABSENT,) * len(word)
    if counts.matching == len(word):
        return (Mark.ELSEWHERE,) * len(word)
    return (Mark.UNKNOWN,) * len(word)
