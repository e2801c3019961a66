"""The rules, as immutable values: no I/O and no clock."""

from bot.engine.deduction import Count, Logic, Notes, counts_of
from bot.engine.game import CHEAT_CODE, Game, HardModeBreach, Turn
from bot.engine.informative import informative_turns
from bot.engine.keyboard import known_letters
from bot.engine.languages import ENGLISH, LANGUAGES, LENGTHS, USUAL_LENGTH, Language
from bot.engine.marks import Clue, Counts, Mark, Marks, mark, notation
from bot.engine.modes import GAMES, MODES, NYT, Mode
from bot.engine.spelling import capitals, counted

__all__ = [
    "CHEAT_CODE",
    "ENGLISH",
    "GAMES",
    "LANGUAGES",
    "LENGTHS",
    "MODES",
    "NYT",
    "USUAL_LENGTH",
    "Clue",
    "Count",
    "Counts",
    "Game",
    "HardModeBreach",
    "Language",
    "Logic",
    "Mark",
    "Marks",
    "Mode",
    "Notes",
    "Turn",
    "capitals",
    "counted",
    "counts_of",
    "informative_turns",
    "known_letters",
    "mark",
    "notation",
]
