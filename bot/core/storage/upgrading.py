"""Bringing the database to the current format."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.core.storage import copies, files, meta
from bot.errors import HostError

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 3.0
_OLDEST_SQLITE = (3, 37)  # for STRICT tables


def migrate(path: Path) -> None:
    """Create the database, or back it up and then upgrade it to the current format.

    The backup is called `NAME.format-N-pending` until the upgrade commits, so that each attempt
    replaces the copy from the last. It is then renamed `NAME.format-N-TIME`. It isn't
    compressed, so that the earlier release can restore it.
    """
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(f"Cinco needs SQLite 3.37 or later; Python has {sqlite3.sqlite_version}.")
    if not path.exists():
        with files.as_host_errors(path):
            path.touch(mode=0o600)
    version = files.check(path)
    if version == len(files.MIGRATIONS):
        with files.opened(path) as db:
            db.execute("PRAGMA journal_mode = WAL")  # a restored backup is not in WAL mode
            if meta.get(db, copies.COPIED_AT_REST):  # a copy that was put in place by hand
                copies.mark_unless_moved(db)
    elif version == 0:
        _apply_migrations(path, files.MIGRATIONS)
    else:
        copy = Path(f"{path.resolve()}.format-{version}-pending")
        with _log_progress(f"Upgrading the database, step 1 of 2: copying it to {copy}"):
            copies.write_copy(path, copy, mark=None)
        with _log_progress(f"Upgrading the database, step 2 of 2: format {len(files.MIGRATIONS)}"):
            _apply_migrations(path, files.MIGRATIONS[version:])
    # This runs at every start, in case the bot was killed just after an upgrade committed.
    for copy in copies.files_beside(path, "format-*-pending"):
        kept = copy.rename(copies.timestamped(path, copy.suffix[1:].removesuffix("-pending")))
        log.info("The database from before the upgrade is kept as %s", kept)


def _apply_migrations(path: Path, scripts: list[Path]) -> None:
    """Run the scripts in one transaction, following SQLite's procedure for changing a table.

    Foreign keys are off meanwhile, and checked at the end. With them on, a script that rebuilt
    `games` would delete every move by cascade. A script can't turn them off itself, because that is
    impossible once the transaction has begun.
    """
    changes = files.read_scripts(scripts)
    with files.opened(path) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(
            f"""PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {changes};
            PRAGMA user_version = {len(files.MIGRATIONS)};
            PRAGMA application_id = {files.APPLICATION_ID}"""
        )
        if orphans := files.describe_orphans(db):
            raise HostError(f"Upgrading {path} would leave {orphans}, so nothing was changed.")
        db.commit()


@contextmanager
def _log_progress(step: str) -> Iterator[None]:
    """Log the start and end of a step, and every few seconds the time that it has taken.

    Time is the only measure, because SQLite can't say how far a statement has got.
    """
    done, began = threading.Event(), time.monotonic()

    def report() -> None:
        while not done.wait(PROGRESS_SECONDS):
            log.info("Still working, after %.0f s. Stopping is safe.", time.monotonic() - began)

    log.info(step)
    threading.Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        done.set()
    log.info("Done in %.1f s", time.monotonic() - began)
