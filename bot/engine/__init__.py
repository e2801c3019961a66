"""The rules of the games as immutable values, with no I/O and no clock."""

# Every import below is a re-export.
# ruff: noqa: F401
# mypy: implicit-reexport

from bot.engine.deduction import Notes
from bot.engine.game import CHEAT_CODE, Game, HardModeBreach, Turn
from bot.engine.informative import informative_turns
from bot.engine.keyboard import known_letters
from bot.engine.languages import ENGLISH, LANGUAGES, LENGTHS, USUAL_LENGTH, Language
from bot.engine.marks import Clue, Counts, Mark, Marks, mark, notation
from bot.engine.modes import GAMES, MODES, Mode
from bot.engine.spelling import capitals, pluralize
