from random import Random

import orjson

from bot.cogs.specials.service.kinds import KINDS
from bot.engine import MODES


def deal(kind: str, mode: str, seed: int) -> str:
    """Return a special's games, as they are stored."""
    chance = Random(seed)
    dealt = (KINDS[kind].deal(MODES[mode], chance) for _ in range(KINDS[kind].parts))
    return orjson.dumps(
        [(g.secret, g.guesses, " ".join(g.alternatives) or None) for g in dealt]
    ).decode()
