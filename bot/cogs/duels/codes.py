from enum import StrEnum

DUEL = "duel"  # a kind of contest, and a ladder
REPLAY_RATINGS = "replay ratings"  # a job


class Ruling(StrEnum):
    """Whether a duel changed its players' ratings, or why it didn't."""

    RATED = "rated"
    MODERATED = "moderated"
    UNPLAYED = "unplayed"
    WALKOVER = "walkover"  # only the loser's rating moves
    TOO_OFTEN = "too often"
    TOO_FAR_AHEAD = "too far ahead"
    INTERRUPTED = "interrupted"
