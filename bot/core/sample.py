"""The demo's server, as features see it.

A feature's `demo.py` has `prepare(bot, server)`, which runs before the sample history is played. It
may return a function of the database and the time, which is then called several times a second.
"""

from typing import NamedTuple

from bot.core.service import Caller, Player


class SampleServer(NamedTuple):
    organiser: Caller  # an admin in the home channel, as of now
    players: list[Player]
    spare_channel_id: int
