"""Remembering that the database is damaged."""

import threading
from contextlib import suppress
from pathlib import Path

from bot.core.storage import files
from bot.errors import StorageDamaged


def mark_damaged(path: Path, fault: str) -> bool:
    """Record that the database is damaged, and return False if that was already recorded.

    The record is a file beside the database, which can't be trusted to hold it.
    """
    already_marked = damage_marker(path).exists()
    with suppress(OSError):
        damage_marker(path).write_text(fault, encoding="utf-8")
    return not already_marked


def recheck_if_marked(path: Path) -> None:
    """Check a database that is marked as damaged, and remove the mark if it is now sound.

    The host may have repaired or replaced it without `cinco restore`.
    """
    if damage_marker(path).exists():
        if path.exists():
            files.check(path, thorough=True)
        damage_marker(path).unlink()


def check_briefly(path: Path, seconds: float) -> None:
    """Raise StorageDamaged if the database is marked as damaged, or a quick check finds damage.

    The check stops after `seconds`.
    """
    if damage_marker(path).exists():
        raise StorageDamaged(damage_marker(path).read_text(encoding="utf-8"))
    with files.opened(path) as db:
        timer = threading.Timer(seconds, db.interrupt)
        timer.start()
        try:
            files.check_integrity(db, path, "quick_check")
        finally:
            timer.cancel()


def is_marked_damaged(path: Path) -> bool:
    return damage_marker(path).exists()


def damage_marker(path: Path) -> Path:
    return Path(f"{path.resolve()}.damaged")
