"""The daily copies that a running bot keeps of its database."""

import logging
import shlex
import shutil
from datetime import UTC, datetime
from glob import escape
from pathlib import Path

from bot.config import Settings
from bot.core.storage import files
from bot.errors import HostError, StorageDamaged

log = logging.getLogger(__name__)

KEPT = 7
SPARE_BYTES = 50_000_000  # left free for the database itself


def make_or_record_damage(settings: Settings, now: int) -> None:
    try:
        make(settings, now)
    except StorageDamaged as fault:
        record_damage(settings, str(fault))


def make(settings: Settings, now: int) -> None:
    """Make today's backup unless it exists. The oldest is deleted only once it is safe."""
    folder, database = settings.backups, settings.database
    if folder is None:
        return
    target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    # A database that has lost everything mustn't push out the copies that could restore it.
    if target.exists() or (existing(settings) and not files.has_games(database)):
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for unfinished in folder.glob(f"{_pattern(settings)}.part*"):
        unfinished.unlink()
    if shutil.disk_usage(folder).free < files.size(database) + SPARE_BYTES:
        raise HostError(f"The disk that holds {folder} has too little room.")
    files.back_up(database, target)
    for old in existing(settings)[:-KEPT]:
        old.unlink()
    log.info("Backed up to %s", target)


def existing(settings: Settings) -> list[Path]:
    """Return the paths of the daily backups, oldest first."""
    return sorted(settings.backups.glob(_pattern(settings))) if settings.backups else []


def restore_advice(settings: Settings) -> str | None:
    """Return how to restore the newest backup, or else the copy from the last upgrade."""
    before_upgrades = settings.database.parent.glob(f"{escape(settings.database.name)}.format-*")
    whole = sorted(path for path in before_upgrades if ".part" not in path.name)
    copies = existing(settings) or whole
    return f"Stop Cinco and run `cinco restore {shlex.quote(str(copies[-1]))}`." if copies else None


def damage_report(settings: Settings, fault: str) -> str:
    way = restore_advice(settings) or "There is no automatic backup; `cinco restore` takes yours."
    return f"The database is damaged ({fault.rstrip('.')}). {way}"


def record_damage(settings: Settings, fault: str) -> None:
    """Mark the database as damaged, and log how to restore it the first time."""
    if files.mark_damaged(settings.database, fault):
        log.error(damage_report(settings, fault))


def _pattern(settings: Settings) -> str:
    return f"{escape(settings.database.stem)}-????-??-??.db"
