"""Noticing that the bot has been offline.

The bot keeps noting that it is online, and an outage is any gap between two notes. That covers a
stop, a crash, a lost connection, a sleeping host and the time that a restored backup lacks.
"""

from bot.core.service import listeners
from bot.core.service.calendar import DAY
from bot.core.storage import Db, outages
from bot.core.storage.outages import Outage

_KEPT = 10 * DAY


def record_online(db: Db, now: int, *, just_started: bool = False) -> None:
    """Note that the bot is online. After a start, even the shortest gap is an outage."""
    last = outages.last_online(db)
    outages.set_last_online(db, now)
    if last is None or now - last <= (0 if just_started else outages.LONGEST_GAP):
        return
    outages.delete_before(db, last - _KEPT)
    outage = Outage(outages.add(db, last, now), last, now)
    for listener in listeners.OUTAGE_ENDED:
        listener(db, outage)
