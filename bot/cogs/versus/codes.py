from enum import StrEnum

VERSUS = "versus"  # a kind of game


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
