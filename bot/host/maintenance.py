"""`cinco backup`, `cinco restore` and `cinco health`."""

import time
from pathlib import Path

from bot.config import load_settings
from bot.core.service import health as heartbeat
from bot.core.storage import files, games
from bot.errors import HostError, StorageDamaged
from bot.host import backups

_CHECK_SECONDS = 1


def current_database() -> Path:
    """Return the database's path, for a command that can't work on an older format."""
    database = load_settings().database
    if files.check(database) != len(files.MIGRATIONS):
        raise HostError(f"{database} is in an older format. Start the bot once to upgrade it.")
    return database


def backup(target: Path) -> None:
    settings = load_settings()
    database = settings.database
    try:
        files.check(database)
        files.back_up(database, target, running=files.in_use(database))
    except StorageDamaged as damage:
        raise HostError(backups.damage_report(settings, str(damage))) from damage
    print(f"Backed {database} up to {target}.")


def restore(source: Path) -> None:
    database = load_settings().database
    kept = files.restore(database, source)
    print(f"Restored {database} from {source}." + (f" The old one is {kept}." if kept else ""))
    with files.opened(database) as db:
        print(f"Games in it: {games.count_all(db):,}.")


def health() -> int:
    """Print whether the bot is healthy. Return only 0 or 1, as Docker expects of a check."""
    settings = load_settings()
    database = settings.database
    fault: str | None = f"Cinco is not running on {database}."
    try:
        if database.exists():
            files.check_briefly(database, _CHECK_SECONDS)
        if database.exists() and files.in_use(database):
            with files.opened(database) as db:
                fault = heartbeat.fault(db, int(time.time()))
    except StorageDamaged as damage:
        fault = backups.damage_report(settings, str(damage))
    except HostError as error:
        fault = str(error)
    print(fault or "Cinco is connected and able to write.")
    return 1 if fault else 0
