"""How many words were still possible at each guess of a game."""

from functools import lru_cache

import numpy as np

from bot.coach.feedback import Letters, clue_table, spell
from bot.coach.report import Case
from bot.engine import CHEAT_CODE, MODES, Mode
from bot.engine.evidence import Chance
from bot.words import builtin


def chances(case: Case, ruled_out: frozenset[str] = frozenset()) -> list[Chance]:
    """The guesses that could have won. `ruled_out` are words that a player could count off."""
    mode = MODES[case.mode]
    numbers, letters = _secrets(mode, case.words)
    if case.secret not in numbers:  # the list has changed, so the odds can't be known
        return []
    kept = np.ones(len(numbers), np.bool_)
    kept[[numbers[word] for word in ruled_out - {case.secret} if word in numbers]] = False
    possible, found = np.flatnonzero(kept), []
    for turn, guess in enumerate(case.guesses):
        if guess == CHEAT_CODE or len(possible) == 1:
            break
        if numbers.get(guess, -1) in possible:
            found.append(Chance(turn, len(possible), guess == case.secret))
        clues = clue_table(mode, spell([guess]), letters[:, possible])[:, 0]
        possible = possible[clues == clues[possible.searchsorted(numbers[case.secret])]]
    return found


@lru_cache(maxsize=8)
def _secrets(mode: Mode, words: str | tuple[str, ...]) -> tuple[dict[str, int], Letters]:
    secrets = builtin.secrets(words, mode) if isinstance(words, str) else mode.secrets(words)
    return {word: number for number, word in enumerate(secrets)}, spell(secrets)
