from random import Random

from bot.cogs.puzzles.service import making
from bot.cogs.puzzles.service.making import Riddle
from bot.engine import MODES


def make(mode: str, level: int) -> Riddle:
    return making.make(MODES[mode], level, Random())
