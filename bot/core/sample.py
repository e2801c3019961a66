"""The demo's server, as features see it.

A feature's `demo.py` has `prepare(bot, server)`, which runs before the sample history is played. It
may return a function of the database and the time, which is then called several times a second.
"""

from random import Random
from typing import NamedTuple

from bot.core.service import Caller, Player
from bot.core.service.games import vocabulary
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.engine import MODES
from bot.words import builtin

_CARELESSNESS = 0.4  # how often a guess ignores all but the last clue, so that a visitor can win


class SampleServer(NamedTuple):
    organiser: Caller  # an admin in the home channel, as of now
    players: list[Player]
    spare_channel_id: int
    group_chat_id: int
    results_channel_id: int


def sample_guess(db: Db, game: GameRow, random: Random) -> str:
    """Return an untried word that fits the clues, or sometimes only the last one."""
    mode, turns = MODES[game.mode], game.game.turns
    source = vocabulary.for_coach(db, game.word_list)
    words = builtin.secrets(source, mode) if isinstance(source, str) else mode.secrets(source)
    heeded = turns[-1:] if random.random() < _CARELESSNESS else turns
    fitting = [
        word
        for word in words
        if word not in game.guesses and all(mode.clue(t.word, word) == t.clue for t in heeded)
    ]
    return random.choice(fitting or [game.game.word])
