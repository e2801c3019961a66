"""`cinco backup`, `cinco restore` and `cinco health`."""

import time
from pathlib import Path

from bot.config import load_settings
from bot.core.service import health as heartbeat
from bot.core.storage import copies, damage, files, games, lock, meta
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
        copies.back_up(database, target, running=lock.in_use(database))
    except StorageDamaged as error:
        raise HostError(backups.damage_report(settings, str(error))) from error
    print(f"Backed {database} up to {target}.")


def restore(source: Path) -> None:
    database = load_settings().database
    kept = copies.restore(database, source)
    print(f"Restored {database} from {source}." + (f" The old one is {kept}." if kept else ""))
    with files.opened(database) as db:
        print(f"Games in it: {games.count_all(db):,}.")
        if meta.get(db, copies.RESTORED):
            print(
                "Play may have gone on since this copy was made, so the next start unranks open "
                "games and drawn dailies, and ends open contests. To move without that, stop the "
                "old bot, back up, and restore that onto an unplayed database within a day."
            )


def health() -> int:
    """Print whether the bot is healthy. Return only 0 or 1, as Docker expects of a check."""
    settings = load_settings()
    database = settings.database
    fault: str | None = f"Cinco is not running on {database}."
    try:
        if database.exists():
            damage.check_briefly(database, _CHECK_SECONDS)
        if database.exists() and lock.in_use(database):
            with files.opened(database) as db:
                fault = heartbeat.fault(db, int(time.time()))
    except StorageDamaged as error:
        fault = backups.damage_report(settings, str(error))
    except HostError as error:
        fault = str(error)
    print(fault or "Cinco is connected and able to write.")
    return 1 if fault else 0
