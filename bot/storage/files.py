"""The database as a file: opening, checking, migrating, copying and locking it."""

import logging
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from glob import escape
from pathlib import Path

from bot.errors import HostError, StorageDamaged
from bot.storage import Db

log = logging.getLogger(__name__)

DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
PROGRESS_SECONDS = 3.0
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_APPLICATION_ID = int.from_bytes(b"CINC")
_LOCK_WAIT_SECONDS = 10
_OLDEST_SQLITE = (3, 37)  # for STRICT tables


def connect(path: Path) -> Db:
    db = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, factory=Db)
    db.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;"
        "PRAGMA journal_size_limit = 16000000;"
        "PRAGMA fullfsync = ON"  # without which macOS leaves a commit in the drive's cache
    )
    return db


@contextmanager
def opened(path: Path) -> Iterator[Db]:
    """An existing database, whose every failure is a HostError that names the file."""
    if not path.is_file():
        raise HostError(f"There is no database at {path}.")
    with _explained(path), closing(connect(path)) as db:
        yield db


def check(path: Path, *, thorough: bool = False) -> int:
    """The format version of a database that this release can use."""
    with opened(path) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        if version > len(MIGRATIONS):
            raise HostError(
                f"{path} is from a newer version of Cinco (format {version}; this one reads up to "
                f"{len(MIGRATIONS)}). Upgrade Cinco, or restore an older backup."
            )
        if not ours and db.execute("SELECT 1 FROM sqlite_schema").fetchone():
            raise HostError(f"{path} is some other program's database.")
        if thorough:
            _check_integrity(db, path)
        return version


def migrate(path: Path) -> None:
    """Create the database or bring it up to date, with a backup first."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(f"Cinco needs SQLite 3.37 or later; Python has {sqlite3.sqlite_version}.")
    if not path.exists():
        with _explained(path):
            path.touch(mode=0o600)
    version = check(path)
    if version == len(MIGRATIONS):
        with opened(path) as db:
            db.execute("PRAGMA journal_mode = WAL")  # a restored backup has none
    elif version == 0:
        _apply(path, MIGRATIONS)
    else:
        copy = _aside(path, f"format-{version}")
        with _reported(f"Upgrading the database, step 1 of 2: copying it to {copy}"):
            back_up(path, copy)
        with _reported(f"Upgrading the database, step 2 of 2: format {len(MIGRATIONS)}"):
            _apply(path, MIGRATIONS[version:])


def _apply(path: Path, scripts: list[Path]) -> None:
    """All in one transaction, by SQLite's procedure for changing a table.

    With foreign keys on, a script that rebuilt `games` would delete every move by cascade, and
    they can't be turned off once the transaction has begun.
    """
    changes = ";\n".join(script.read_text(encoding="utf-8") for script in scripts)
    with opened(path) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(
            f"""PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {changes};
            PRAGMA user_version = {len(MIGRATIONS)}; PRAGMA application_id = {_APPLICATION_ID}"""
        )
        if orphan := db.execute("PRAGMA foreign_key_check").fetchone():
            raise HostError(
                f"Upgrading {path} would leave rows of {orphan[0]} without their row in "
                f"{orphan[2]}, so nothing was changed."
            )
        db.commit()


@contextmanager
def _reported(step: str) -> Iterator[None]:
    """SQLite can't say how far a statement has got, so the progress shown is the time taken."""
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


def back_up(path: Path, target: Path) -> None:
    """Write a consistent copy, which appears whole or not at all. The bot may be running."""
    if target.exists():
        raise HostError(f"{target} already exists. Choose another name.")
    unfinished = target.with_name(f"{target.name}.part")
    with opened(path) as source, _explained(target):
        try:
            unfinished.unlink(missing_ok=True)
            unfinished.touch(mode=0o600)
            with closing(sqlite3.connect(unfinished, factory=Db)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
                _check_integrity(copy, path)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def restore(path: Path, backup: Path) -> Path | None:
    """Replace the database with a backup. Returns where the old one was kept."""
    if check(backup, thorough=True) == 0:
        raise HostError(f"{backup} is empty.")
    path = path.resolve()  # a link may be what keeps the data on an encrypted volume
    with exclusive(path), _explained(path):
        clear_leftovers(path)
        incoming, kept = _aside(path, "incoming"), _aside(path, "replaced")
        back_up(backup, incoming)
        # Moved as files, journal and all, because the old database may be too damaged to open.
        for suffix in ("", "-wal", "-shm"):
            if Path(f"{path}{suffix}").exists():
                shutil.move(f"{path}{suffix}", f"{kept}{suffix}")
        incoming.replace(path)
        _damage_mark(path).unlink(missing_ok=True)
    return kept if kept.exists() else None


def clear_leftovers(path: Path) -> None:
    """Of a restore or an upgrade that was killed. Call it while holding `exclusive`."""
    path = path.resolve()
    for pattern in ("incoming-*", "format-*.part*"):
        for leftover in path.parent.glob(f"{escape(path.name)}.{pattern}"):
            leftover.unlink()


def has_games(path: Path) -> bool:
    with opened(path) as db:
        return db.execute("SELECT 1 FROM games").fetchone() is not None


def size(path: Path) -> int:
    parts = (Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal"))
    return sum(part.stat().st_size for part in parts if os.path.exists(part))  # noqa: PTH110


def mark_damaged(path: Path, fault: str) -> bool:
    """In a file beside it, since it can't be trusted to hold that. False if that was known."""
    known = _damage_mark(path).exists()
    with suppress(OSError):
        _damage_mark(path).write_text(fault, encoding="utf-8")
    return not known


def recheck_if_marked(path: Path) -> None:
    """The host may have mended or replaced it by other means."""
    if _damage_mark(path).exists():
        if path.exists():
            check(path, thorough=True)
        _damage_mark(path).unlink()


def check_briefly(path: Path, seconds: float) -> None:
    """Raise any damage that has been met, or that can be found in that time."""
    if _damage_mark(path).exists():
        raise StorageDamaged(_damage_mark(path).read_text(encoding="utf-8"))
    with opened(path) as db:
        (timer := threading.Timer(seconds, db.interrupt)).start()
        try:
            _check_integrity(db, path, "quick_check")
        finally:
            timer.cancel()


def _damage_mark(path: Path) -> Path:
    return Path(f"{path.resolve()}.damaged")


class AlreadyRunning(HostError):
    pass


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Be the only bot on this database. SQLite's own lock is portable, and dies with us."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0.5, isolation_level=None)
    with closing(lock):
        with _explained(path):
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise AlreadyRunning(f"Cinco is running on {path}. Stop it first.") from None
        yield


def in_use(path: Path) -> bool:
    try:
        with exclusive(path):
            return False
    except AlreadyRunning:
        return True


def _check_integrity(db: Db, path: Path, pragma: str = "integrity_check") -> None:
    try:
        fault = db.execute(f"PRAGMA {pragma}(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            return
        if error.sqlite_errorcode & 0xFF not in DAMAGE:
            raise
        fault = str(error)
    if fault != "ok":
        raise StorageDamaged(f"{path} is damaged: {fault.splitlines()[-1]}.")


def _aside(path: Path, label: str) -> Path:
    return Path(f"{path.resolve()}.{label}-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        folder = path.resolve().parent
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
            raise StorageDamaged(f"Can't use {path}: {error}.") from error
        if folder.is_dir() and not os.access(folder, os.W_OK):
            raise HostError(
                f"Can't use {path}: this user may not write in the folder {folder}."
            ) from error
        raise HostError(f"Can't use {path}: {error}.") from error
    except OSError as error:
        raise HostError(f"Can't use {path}: {error.strerror}.") from error
