from enum import Enum, auto


class GameChange(Enum):
    """What has happened to a game."""

    STARTED = auto()  # told only of dailies
    MOVED = auto()  # told only of games in a contest
    FINISHED = auto()
    VOID_CHANGED = auto()  # a moderator has voided or restored it
    EXCLUSION_CHANGED = auto()  # its player has been excluded or readmitted
    ERASED = auto()  # its player's data is about to be deleted
