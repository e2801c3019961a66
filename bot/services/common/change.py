from enum import Enum, auto


class Change(Enum):
    """What has happened to a game."""

    BEGUN = auto()  # told only of dailies
    MOVED = auto()  # told only of games in a contest
    FINISHED = auto()
    REVISED = auto()  # a moderator has voided or restored it
    RELISTED = auto()  # its player has been excluded or readmitted
    ERASED = auto()  # its player's data is about to be deleted
