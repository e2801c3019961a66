from typing import NamedTuple

from bot.core.storage import Db, meta, sql

# The bot notes that it is online several times in this many seconds, so a longer gap is an outage.
LONGEST_GAP = 60

LAST_ONLINE = "last online"


class Outage(NamedTuple):
    id: int
    began: int
    ended: int


def last_online(db: Db) -> int | None:
    """Return when the bot last noted that it was online, or None if it never has been."""
    stored = meta.get(db, LAST_ONLINE)
    return int(stored) if stored else None


def set_last_online(db: Db, now: int) -> None:
    meta.put(db, LAST_ONLINE, str(now))


def add(db: Db, began: int, ended: int) -> int:
    return sql.insert(db, "outages", began=began, ended=ended)


def get(db: Db, outage_id: int) -> Outage | None:
    return sql.first(db, Outage, "outages WHERE id = ?", outage_id)


def delete_before(db: Db, time: int) -> None:
    db.execute("DELETE FROM outages WHERE ended < ?", (time,))


def was_offline(db: Db, time: int) -> bool:
    """Return whether a time fell in an outage, even one whose end has yet to be noted."""
    last = last_online(db)
    if last is not None and time > last + LONGEST_GAP:
        return True
    return sql.exists(db, "SELECT 1 FROM outages WHERE ended >= ?1 AND began < ?1", time)


def seconds_offline(db: Db, start: int, end: int) -> int:
    """Return for how long the bot was offline between two times, over all its outages."""
    query = """SELECT total(min(ended, ?2) - max(began, ?1)) FROM outages
        WHERE ended > ?1 AND began < ?2"""
    last = last_online(db)
    still_going_on = end - max(start, last) if last and end > last + LONGEST_GAP else 0
    return int(sql.value(db, query, start, end)) + still_going_on


def longest_since(db: Db, since: int, now: int) -> int:
    """Return the seconds of the longest outage that ended after a time, or is still going on."""
    ended = sql.value(db, "SELECT max(ended - began) FROM outages WHERE ended >= ?", since)
    return max(ended or 0, now - (last_online(db) or now))
