"""Exchanging a secret that isn't fixed for whichever word keeps the game going longest."""

from collections import defaultdict
from collections.abc import Iterable

from bot.engine.marks import Clue
from bot.engine.modes import Mode


def largest_group(mode: Mode, guess: str, words: Iterable[str]) -> list[str]:
    """Return the most words that give a guess the same clue. A tie goes to the least colour."""
    groups: dict[Clue, list[str]] = defaultdict(list)
    for word in words:
        groups[mode.clue(guess, word)].append(word)
    # In either kind of clue, a letter in place adds 2 to the sum and one elsewhere adds 1.
    return groups[min(groups, key=lambda clue: (-len(groups[clue]), sum(clue), clue))]
