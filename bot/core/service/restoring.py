"""Starting on a restored backup, whose players may have seen words that it knows nothing of."""

from bot.core.service import keys, listeners
from bot.core.service.calendar import DAY, HOUR
from bot.core.service.contests import lifecycle
from bot.core.storage import Db, contests, copies, meta, outages, recovery

_LOST = "lost time"
_DOUBT_SECONDS = 3 * DAY  # A day's post can be held up until well after its day.


def start(db: Db, now: int) -> None:
    if meta.get(db, copies.RESTORED):
        _recover(db, outages.last_online(db) or now, now)
    for listener in listeners.STARTING:
        listener(db, now)


def lost_time(db: Db) -> range:
    """Return the seconds that the last restore lost."""
    return range(*map(int, (meta.get(db, _LOST) or "0").split()))


def lost_lately(db: Db, now: int) -> int | None:
    """Return since when the bot may have sent, and forgotten, a post that is due now."""
    lost = lost_time(db)
    return max(lost.start, lost.stop - DAY - HOUR) if lost.stop > now - _DOUBT_SECONDS else None


def _recover(db: Db, since: int, now: int) -> None:
    meta.put(db, copies.RESTORED, "")
    recovery.doubt_outbox(db, lost_lately(db, since) or since)
    meta.put(db, _LOST, f"{since} {now}")
    keys.change_dailies(db)
    recovery.skip_lost_ids(db)
    recovery.unrank_open_games(db)
    for contest_id in recovery.open_contests(db):
        if (contest := contests.get(db, contest_id)) and contest.closed_at is None:
            lifecycle.interrupt(db, contest, now)
    for listener in listeners.RESTORED:
        listener(db, since)
