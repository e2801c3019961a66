"""Rating every guess at once by the groups into which its clues split the secrets."""

import numpy as np
from numpy.typing import NDArray

from bot.coach.feedback import Clues

Scores = NDArray[np.int64]  # whole numbers, so that ties are ties on every machine

_FEW_SECRETS = 48  # up to here, comparing every pair is quicker than counting every clue
_BLOCK_CELLS = 1 << 17  # small enough for the processor's cache


def weigh(table: Clues, weights: Scores) -> Scores:
    """For each guess, the sum of `weights[size]` over its groups. `weights[0]` must be 0."""
    if len(table) <= _FEW_SECRETS:
        return _by_pairs(table, weights)
    kinds = int(table.max()) + 1
    step = max(1, _BLOCK_CELLS // max(len(table), kinds))
    blocks = (table[:, start : start + step] for start in range(0, table.shape[1], step))
    return np.concatenate([_by_counts(block, kinds, weights) for block in blocks])


def _by_pairs(table: Clues, weights: Scores) -> Scores:
    growth = np.diff(weights)
    scores = np.zeros(table.shape[1], np.int64)
    for index, row in enumerate(table):
        size_so_far = (table[:index] == row).view(np.uint8).sum(axis=0, dtype=np.uint8)
        scores += growth.take(size_so_far)
    return scores


def _by_counts(table: Clues, kinds: int, weights: Scores) -> Scores:
    bins = table + np.arange(table.shape[1]) * kinds
    sizes = np.bincount(bins.ravel(), minlength=table.shape[1] * kinds)
    scores: Scores = weights.take(sizes).reshape(-1, kinds).sum(axis=1)
    return scores
