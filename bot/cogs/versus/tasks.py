import random

from bot.cogs.versus.codes import Level
from bot.cogs.versus.service import opponent
from bot.cogs.versus.service.opponent import Move
from bot.engine import MODES


def line(mode: str, level: Level, hidden: str) -> list[Move]:
    return opponent.line(MODES[mode], level, hidden, random.getrandbits(32))
