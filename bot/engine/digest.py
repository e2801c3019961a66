"""The few guesses of a long game that say all that the rest do about its letters."""

from collections.abc import Iterable, Sequence

from bot.engine.deduction import Logic, Notes, counts_of
from bot.engine.game import Turn
from bot.engine.keyboard import known_letters
from bot.engine.marks import Counts

_MOST = 80  # a safeguard: an alphabet runs out of things to tell well before this


def digest(kept: Sequence[Turn], more: Iterable[Turn]) -> list[Turn]:
    kept, settled = list(kept), None
    for turn in more:
        if turn.clue is None or len(kept) >= _MOST:
            continue
        if settled is None:
            settled, known = _settled(kept), known_letters(kept)
        proven = known_letters([turn]).items()
        if set(turn.word) - settled or any(mark > known.get(key, -1) for key, mark in proven):
            kept, settled = [*kept, turn], None
    return kept


def _settled(turns: Sequence[Turn]) -> frozenset[str]:
    """The letters that trying again can add nothing to, short of a better mark."""
    tried = "".join(turn.word for turn in turns)
    if not (turns and isinstance(turns[0].clue, Counts)):
        return frozenset(tried)
    length = len(turns[0].word)
    untried = "".join(map(str, range(length)))  # stand-ins, so that no alphabet is assumed
    inside, outside = Logic(counts_of(turns), untried, length).conclusions(Notes()) or Notes()
    return inside | outside
