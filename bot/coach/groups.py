"""Scores for every guess at once, by the groups into which it splits the secrets.

A group is the secrets that give a guess the same clue.
"""

import numpy as np
from numpy.typing import NDArray

from bot.coach.feedback import Clues

Scores = NDArray[np.int64]  # whole numbers, so that ties are ties on every machine

_FEW_SECRETS = 48  # up to here, comparing every pair is quicker than counting every clue
_BLOCK_CELLS = 2**17  # small enough for the processor's cache


def score_guesses(table: Clues, weights: Scores) -> Scores:
    """Return each guess's sum of `weights[size]` over its groups. `weights[0]` must be 0."""
    if len(table) <= _FEW_SECRETS:
        return _score_by_pairs(table, weights)
    clue_count = int(table.max()) + 1
    step = max(1, _BLOCK_CELLS // max(len(table), clue_count))
    blocks = (table[:, start : start + step] for start in range(0, table.shape[1], step))
    return np.concatenate([_score_by_counts(block, clue_count, weights) for block in blocks])


def _score_by_pairs(table: Clues, weights: Scores) -> Scores:
    """Add the secrets one at a time, and add up how much each raises its group's weight."""
    growth = np.diff(weights)
    scores = np.zeros(table.shape[1], np.int64)
    for index, row in enumerate(table):
        size_so_far = (table[:index] == row).view(np.uint8).sum(axis=0, dtype=np.uint8)
        scores += growth.take(size_so_far)
    return scores


def _score_by_counts(table: Clues, clue_count: int, weights: Scores) -> Scores:
    """Count all the groups in one `bincount`, in which each guess has its own range of bins."""
    bins = table + np.arange(table.shape[1]) * clue_count
    sizes = np.bincount(bins.ravel(), minlength=table.shape[1] * clue_count)
    scores: Scores = weights.take(sizes).reshape(-1, clue_count).sum(axis=1)
    return scores
