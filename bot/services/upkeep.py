"""Work that falls due with time. It is read from the database, so a restart misses none."""

from collections.abc import Iterable

from bot.services.common.calendar import DAY
from bot.services.contests import lifecycle
from bot.services.play import ending
from bot.storage import Db, contests, erasure, games, places

RETENTION = 30 * DAY
_AT_A_TIME = 50


def step(db: Db, now: int) -> bool:
    """Do a little, so that guesses get their turn between steps. False when nothing is left."""
    if overdue_contests := contests.overdue(db, now, _AT_A_TIME):
        for contest in overdue_contests:
            lifecycle.close(db, contest, now)
    elif overdue_games := games.overdue(db, now, _AT_A_TIME):
        for game in overdue_games:
            ending.keep_deadline(db, game, now)
    elif removed := places.removed_before(db, now - RETENTION):
        erasure.erase_some_of_place(db, removed[0])
    else:
        erasure.forget_attempts(db, now)
        return False
    return True


def joined(db: Db, server_id: int) -> None:
    places.update(db, server_id, installed=True, removed_at=None)


def removed(db: Db, server_id: int, now: int) -> None:
    places.update(db, server_id, installed=False, removed_at=now)


def reconcile(db: Db, server_ids: Iterable[int], now: int) -> None:
    """Catch up with joins and removals that happened while the bot was off."""
    present, known = set(server_ids), places.installed(db)
    for server_id in present - known:
        joined(db, server_id)
    for server_id in known - present:
        removed(db, server_id, now)
