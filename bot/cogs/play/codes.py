from enum import StrEnum

END_DAILY = "end daily"  # a job, whose subject is the game


class GameKind(StrEnum):
    """The kinds of game played alone. A contest's game has the contest's kind."""

    PRACTICE = "practice"
    DAILY = "daily"
    ARCHIVE = "archive"
