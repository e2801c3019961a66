"""The few guesses of a long game that say all that the rest do about its letters."""

from collections.abc import Iterable, Sequence
from string import digits

from bot.engine.deduction import Count, Logic, Notes, counts_of
from bot.engine.game import Turn
from bot.engine.keyboard import known_letters
from bot.engine.marks import Counts, Mark


def informative_turns(kept: Sequence[Turn], more: Iterable[Turn]) -> list[Turn]:
    """It stays short, because each turn that it keeps tells what no mix of the others does."""
    kept = list(kept)
    for turn in more:
        if turn.clue and (_marks_a_letter(turn, kept) or _narrows(turn, kept)):
            kept.append(turn)
    return kept


def _marks_a_letter(turn: Turn, kept: list[Turn]) -> bool:
    tried, known = "".join(each.word for each in kept), known_letters(kept)
    better = (mark > known.get(key, Mark.UNKNOWN) for key, mark in known_letters([turn]).items())
    return not set(turn.word).issubset(tried) or any(better)


def _narrows(turn: Turn, kept: list[Turn]) -> bool:
    """Whether its Matching count could have been anything else."""
    if not isinstance(turn.clue, Counts):
        return False
    length = len(turn.word)
    untried = digits[:length]  # stand-ins, so that no alphabet is assumed
    return any(
        Logic([*counts_of(kept), Count(turn.word, other)], untried, length).allows(Notes())
        for other in range(length + 1)
        if other != turn.clue.matching
    )
