"""The lock that allows one bot on a database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.core.storage import files
from bot.errors import HostError


class AlreadyRunning(HostError):
    """Another process holds the lock on this database."""


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Hold the lock that allows only one bot on this database, or raise AlreadyRunning.

    The lock is a transaction on a second SQLite file, because SQLite's locking is portable and is
    released when the process dies.
    """
    with files.as_host_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0.5, isolation_level=None)
    with closing(lock):
        with files.as_host_errors(path):
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise AlreadyRunning(f"Cinco is running on {path}. Stop it first.") from None
        yield


def in_use(path: Path) -> bool:
    """Return whether a running bot holds the lock on this database."""
    try:
        with exclusive(path):
            return False
    except AlreadyRunning:
        return True
