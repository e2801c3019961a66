"""How many words were still possible at each guess of a game."""

from functools import lru_cache

import numpy as np

from bot.coach.feedback import Letters, clue_table, encode_words
from bot.coach.report import CoachRequest
from bot.engine import CHEAT_CODE, MODES, Mode
from bot.engine.evidence import WinChance
from bot.words import builtin


def win_chances(request: CoachRequest, ruled_out: frozenset[str] = frozenset()) -> list[WinChance]:
    """Return the game's guesses that could have won, each with the number of possible words.

    `ruled_out` holds words that a player could know not to be the secret before guessing.
    """
    mode = MODES[request.mode]
    indices, letters = _indexed_secrets(mode, request.words)
    if request.secret not in indices:  # the list has changed, so the odds can't be known
        return []
    kept = np.ones(len(indices), np.bool_)
    kept[[indices[word] for word in ruled_out - {request.secret} if word in indices]] = False
    possible, found = np.flatnonzero(kept), []
    for turn, guess in enumerate(request.guesses):
        if guess == CHEAT_CODE or len(possible) == 1:
            break
        if indices.get(guess, -1) in possible:
            found.append(WinChance(turn, len(possible), guess == request.secret))
        # Keep the words that give this guess the same clue as the secret does.
        clues = clue_table(mode, encode_words([guess]), letters[:, possible])[:, 0]
        possible = possible[clues == clues[possible.searchsorted(indices[request.secret])]]
    return found


@lru_cache(maxsize=8)
def _indexed_secrets(mode: Mode, words: str | tuple[str, ...]) -> tuple[dict[str, int], Letters]:
    """Return the index of each of the list's secrets, and the secrets as an array."""
    secrets = builtin.secrets(words, mode) if isinstance(words, str) else mode.secrets(words)
    return {word: index for index, word in enumerate(secrets)}, encode_words(secrets)
