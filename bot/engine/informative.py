"""The few turns of a long game that tell all that is known of its letters."""

from collections.abc import Iterable, Sequence
from string import digits

from bot.engine.deduction import LetterSolver, MatchConstraint, Notes, constraints_of
from bot.engine.game import Turn
from bot.engine.keyboard import known_letters
from bot.engine.marks import Counts, Mark


def informative_turns(kept: Sequence[Turn], new_turns: Iterable[Turn]) -> list[Turn]:
    """Return `kept`, followed by each of `new_turns` that adds to what is known.

    The list stays short, because a turn is added only if no combination of those before it implies
    what it tells.
    """
    kept = list(kept)
    for turn in new_turns:
        if turn.clue and (_tells_about_a_letter(turn, kept) or _rules_out_letter_sets(turn, kept)):
            kept.append(turn)
    return kept


def _tells_about_a_letter(turn: Turn, kept: list[Turn]) -> bool:
    """Return whether the turn tries a new letter, or gives a letter a better mark."""
    tried, known = "".join(each.word for each in kept), known_letters(kept)
    better = (mark > known.get(key, Mark.UNKNOWN) for key, mark in known_letters([turn]).items())
    return not set(turn.word).issubset(tried) or any(better)


def _rules_out_letter_sets(turn: Turn, kept: list[Turn]) -> bool:
    """Return whether, given the kept turns, this one's Matching count could have differed."""
    if not isinstance(turn.clue, Counts):
        return False
    length = len(turn.word)
    untried = digits[:length]  # digits stand for untried letters, so no alphabet is assumed
    known = [each._replace(in_place=None) for each in constraints_of(kept)]
    return any(
        LetterSolver([*known, MatchConstraint(turn.word, other)], untried, length).allows(Notes())
        for other in range(length + 1)
        if other != turn.clue.matching
    )
