"""The daily copies that a running bot keeps of its database, and the room that copies take."""

import logging
import os
import shlex
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from glob import escape
from pathlib import Path

from bot.config import Settings
from bot.core.service.calendar import DAY, HOUR
from bot.core.storage import copies, damage, files, upgrading
from bot.errors import HostError, StorageDamaged

log = logging.getLogger(__name__)

KEPT_SECONDS = 7 * DAY
SPARE_BYTES = 50_000_000  # left free for the database itself
_COPY_ROOM = 1.4  # times the database's size, for a plain copy and what that compresses to
_PANEL_BYTES = 800_000_000  # what the packages leave of the 1 GB that the docs ask for
_UPGRADE_ROOM = 2  # for a plain copy, and a journal that may hold every page


def make_or_record_damage(settings: Settings, now: int) -> None:
    try:
        make(settings, now)
    except StorageDamaged as fault:
        record_damage(settings, str(fault))


def make(settings: Settings, now: int) -> None:
    """Make today's backup unless it exists, and delete the copies that have expired."""
    try:
        if settings.backups:
            _make_todays(settings, settings.backups, now)
    finally:
        last = _newest(settings) if settings.backups else None
        for copy, made_at in (_dailies(settings) | copies.set_aside(settings.database)).items():
            if now - made_at >= KEPT_SECONDS and copy != last:
                copy.unlink(missing_ok=True)


def _make_todays(settings: Settings, folder: Path, now: int) -> None:
    database, dailies = settings.database, _dailies(settings)
    # A database that has lost everything mustn't push out the copy that could restore it.
    if now - now % DAY in dailies.values() or (dailies and not files.has_games(database)):
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for unfinished in folder.glob(f"{_pattern(settings)}*.part*"):
        unfinished.unlink()
    if not has_room(settings, folder):
        raise HostError(f"The disk that holds {folder} has too little room.")
    target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db.gz"
    _with_room(settings, folder, _COPY_ROOM, partial(copies.back_up, database, target))
    log.info("Backed up to %s", target)


def upgrade(settings: Settings) -> None:
    """Bring the database to the current format if it is older, making room for that."""
    database = settings.database
    if database.exists() and 0 < files.check(database) < len(files.MIGRATIONS):
        folder = database.resolve().parent
        _with_room(settings, folder, _UPGRADE_ROOM, partial(upgrading.migrate, database))


def has_room(settings: Settings, folder: Path) -> bool:
    """Return whether a daily copy would fit in a folder, once older ones have made way."""
    to_free = sum(copy.stat().st_size for copy in _expendable(settings, folder))
    # The plain copy may borrow the spare room, since it is deleted once it has been compressed.
    needed = _needed(settings, _COPY_ROOM) - min(SPARE_BYTES, files.size(settings.database))
    return needed <= shutil.disk_usage(folder).free + to_free


def _with_room(settings: Settings, folder: Path, room: float, write: Callable[[], None]) -> None:
    """Call `write`, deleting as few copies as will make room for it.

    A panel's quota may not show in the disk's free space, so a write that fails is tried again.
    """
    for deleted, copy in enumerate(_expendable(settings, folder)):
        if _needed(settings, room) <= _free(settings, folder):
            with suppress(files.NoRoom):
                return write()
        if not deleted:  # A damaged database mustn't cost a good copy.
            damage.check_briefly(settings.database, HOUR)
        copy.unlink(missing_ok=True)
        log.info("Deleted %s to make room", copy)
    return write()


def _needed(settings: Settings, room: float) -> float:
    return room * files.size(settings.database) + SPARE_BYTES


def _free(settings: Settings, folder: Path) -> int:
    free = shutil.disk_usage(folder).free
    # Pterodactyl neither shows its quota nor refuses a write. It stops a bot that has gone over.
    if "P_SERVER_UUID" in os.environ:
        kept = [*existing(settings), *copies.set_aside(settings.database)]
        used = files.size(settings.database) + sum(copy.stat().st_size for copy in kept)
        return min(free, _PANEL_BYTES - used)
    return free


def _expendable(settings: Settings, folder: Path) -> list[Path]:
    """Return the copies on a folder's disk in the order in which they go. The newest never does."""
    aside, last, disk = copies.set_aside(settings.database), _newest(settings), folder.stat().st_dev
    kept = [*existing(settings), *sorted(aside, key=lambda copy: (aside[copy], copy))]
    return [copy for copy in kept if last and copy != last and copy.stat().st_dev == disk]


def existing(settings: Settings) -> list[Path]:
    """Return the paths of the daily backups, oldest first."""
    return sorted(_dailies(settings))


def last_made(settings: Settings) -> float | None:
    return max((copy.stat().st_mtime for copy in existing(settings)[-1:]), default=None)


def _dailies(settings: Settings) -> dict[Path, float]:
    """Return the daily backups, compressed or from before that, with the start of each's day."""
    found = {}
    for copy in settings.backups.glob(f"{_pattern(settings)}*") if settings.backups else ():
        day = copy.name.removesuffix(".gz").removeprefix(settings.database.stem)
        with suppress(ValueError):  # an unfinished copy, or a file of the host's
            found[copy] = datetime.strptime(f"{day}Z", "-%Y-%m-%d.db%z").timestamp()
    return found


def _newest(settings: Settings) -> Path | None:
    """Return the newest copy that was checked: a daily one, or the one from an upgrade."""
    # A day's backup is preferred to a copy from an upgrade on that day.
    times = {copy: day + DAY - 1 for copy, day in _dailies(settings).items()}
    prefix, aside = (
        f"{settings.database.resolve().name}.format-",
        copies.set_aside(settings.database),
    )
    times |= {copy: made_at for copy, made_at in aside.items() if copy.name.startswith(prefix)}
    return max(times, key=times.__getitem__, default=None)


def restore_if_asked(settings: Settings) -> None:
    """Restore the backup that a host with no shell has put beside the database, and delete it."""
    if (request := _restore_request(settings)).exists():
        try:
            kept = copies.restore(settings.database, request)
        except HostError as error:
            raise HostError(f"{error} Nothing was restored. To go on, delete {request}.") from error
        request.unlink()
        log.info("Restored the database%s", f". The old one is {kept}" if kept else "")


def _restore_request(settings: Settings) -> Path:
    return Path(f"{settings.database}.restore")


def restore_advice(settings: Settings) -> str | None:
    """Return how to restore the newest copy, if there is one."""
    pending = settings.database.parent.glob(f"{escape(settings.database.name)}.format-*-pending")
    if copy := _newest(settings) or next(pending, None):
        return (
            f"Stop Cinco and run `cinco restore {shlex.quote(str(copy))}`. On a panel, copy that "
            f"file to {_restore_request(settings)} and start Cinco."
        )
    return None


def damage_report(settings: Settings, fault: str) -> str:
    way = restore_advice(settings) or "There is no automatic backup; `cinco restore` takes yours."
    return f"The database is damaged ({fault.rstrip('.')}). {way}"


def record_damage(settings: Settings, fault: str) -> None:
    """Mark the database as damaged, and log how to restore it the first time."""
    if damage.mark_damaged(settings.database, fault):
        log.error(damage_report(settings, fault))


def _pattern(settings: Settings) -> str:
    return f"{escape(settings.database.stem)}-????-??-??.db"
