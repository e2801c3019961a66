"""The rules, as immutable values: no I/O, no clock and no alphabet."""

from bot.engine.game import CHEAT_CODE, Game, HardModeBreach, Turn, victory
from bot.engine.keyboard import known_letters
from bot.engine.marks import Clue, Counts, Mark, Marks, mark, notation
from bot.engine.modes import MODES, Mode
from bot.engine.refusal import Refusal
from bot.engine.spelling import capitals, counted, normalise

__all__ = [
    "CHEAT_CODE",
    "MODES",
    "Clue",
    "Counts",
    "Game",
    "HardModeBreach",
    "Mark",
    "Marks",
    "Mode",
    "Refusal",
    "Turn",
    "capitals",
    "counted",
    "known_letters",
    "mark",
    "normalise",
    "notation",
    "victory",
]
