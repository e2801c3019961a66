"""This module opens, checks, migrates, backs up, restores and locks the database file."""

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

from bot.core.storage import Db
from bot.errors import HostError, StorageDamaged

log = logging.getLogger(__name__)

DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
PROGRESS_SECONDS = 3.0
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_APPLICATION_ID = int.from_bytes(b"CINC")
_PRIMARY_CODE = 0xFF  # the mask that turns an extended error code into its primary code
_LOCK_WAIT_SECONDS = 10
_OLDEST_SQLITE = (3, 37)  # for STRICT tables


def connect(path: Path) -> Db:
    """Open a connection in autocommit mode, with durable commits and foreign keys on."""
    db = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, factory=Db)
    db.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;"
        "PRAGMA journal_size_limit = 16000000;"
        "PRAGMA fullfsync = ON"  # or macOS would leave a commit in the drive's cache
    )
    return db


@contextmanager
def opened(path: Path) -> Iterator[Db]:
    """Open an existing database, and turn any failure into a HostError that names the file."""
    if not path.is_file():
        raise HostError(f"There is no database at {path}.")
    with _as_host_errors(path), closing(connect(path)) as db:
        # SQLite accepts a schema with invalid UTF-8 in a name or a comment, so decode all of it.
        db.text_factory = bytes.decode  # raises UnicodeDecodeError, which the default disguises
        db.execute("SELECT * FROM sqlite_schema").fetchall()
        yield db


def check(path: Path, *, thorough: bool = False) -> int:
    """Return the database's format version, or raise HostError if this release can't use it.

    With `thorough`, also read the whole file, and raise StorageDamaged if it is corrupt or
    incomplete.
    """
    with opened(path) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        is_cinco = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        if not 0 <= version <= len(MIGRATIONS):
            raise HostError(
                f"{path} is from a newer version of Cinco (format {version}; this one reads up to "
                f"{len(MIGRATIONS)}). Upgrade Cinco, or restore an older backup."
            )
        if not is_cinco and db.execute("SELECT 1 FROM sqlite_schema").fetchone():
            raise HostError(f"{path} is some other program's database.")
        if thorough:
            _check_integrity(db, path)
            _check_complete(db, path, version)
        return version


def migrate(path: Path) -> None:
    """Create the database, or back it up and then upgrade it to the current format.

    The backup is called `NAME.format-N-pending` until the upgrade commits, so that each attempt
    replaces the copy from the last. It is then renamed `NAME.format-N-TIME`, and kept.
    """
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(f"Cinco needs SQLite 3.37 or later; Python has {sqlite3.sqlite_version}.")
    if not path.exists():
        with _as_host_errors(path):
            path.touch(mode=0o600)
    version = check(path)
    if version == len(MIGRATIONS):
        with opened(path) as db:
            db.execute("PRAGMA journal_mode = WAL")  # a restored backup is not in WAL mode
    elif version == 0:
        _apply_migrations(path, MIGRATIONS)
    else:
        copy = Path(f"{path.resolve()}.format-{version}-pending")
        with _log_progress(f"Upgrading the database, step 1 of 2: copying it to {copy}"):
            back_up(path, copy, overwrite=True)
        with _log_progress(f"Upgrading the database, step 2 of 2: format {len(MIGRATIONS)}"):
            _apply_migrations(path, MIGRATIONS[version:])
    # This runs at every start, in case the bot was killed just after an upgrade committed.
    for copy in _files_beside(path, "format-*-pending"):
        kept = copy.rename(_timestamped(path, copy.suffix[1:].removesuffix("-pending")))
        log.info("The database from before the upgrade is kept as %s", kept)


def _apply_migrations(path: Path, scripts: list[Path]) -> None:
    """Run the scripts in one transaction, following SQLite's procedure for changing a table.

    Foreign keys are off meanwhile, and checked at the end. With them on, a script that rebuilt
    `games` would delete every move by cascade. A script can't turn them off itself, because that is
    impossible once the transaction has begun.
    """
    changes = _read_scripts(scripts)
    with opened(path) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(
            f"""PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {changes};
            PRAGMA user_version = {len(MIGRATIONS)}; PRAGMA application_id = {_APPLICATION_ID}"""
        )
        if orphans := _describe_orphans(db):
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


def back_up(path: Path, target: Path, *, overwrite: bool = False) -> None:
    """Write a consistent copy of the database, even while the bot is running.

    The target appears complete or not at all.
    """
    if target.exists() and not overwrite:
        raise HostError(f"{target} already exists. Choose another name.")
    unfinished = target.with_name(f"{target.name}.part")
    with opened(path) as source, _as_host_errors(target):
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
    """Check a backup, and replace the database with it.

    Return the path at which the old database is kept, or None if there was none.
    """
    if check(backup, thorough=True) == 0:
        raise HostError(f"{backup} is empty.")
    path = path.resolve()  # keep a symlink, which may put the data on an encrypted volume
    with exclusive(path), _as_host_errors(path):
        clear_leftovers(path)
        incoming, kept = _timestamped(path, "incoming"), _timestamped(path, "replaced")
        back_up(backup, incoming)
        # Move the old database and its journal as files, as it may be too damaged to open.
        for suffix in ("", "-wal", "-shm"):
            if Path(f"{path}{suffix}").exists():
                shutil.move(f"{path}{suffix}", f"{kept}{suffix}")
        incoming.replace(path)
        _damage_marker(path).unlink(missing_ok=True)
    return kept if kept.exists() else None


def clear_leftovers(path: Path) -> None:
    """Delete the unfinished files of a restore or an upgrade that was killed.

    Call this only while holding `exclusive`.
    """
    for leftover in _files_beside(path, "incoming-*") + _files_beside(path, "format-*.part*"):
        leftover.unlink()


def has_games(path: Path) -> bool:
    with opened(path) as db:
        return db.execute("SELECT 1 FROM games").fetchone() is not None


def size(path: Path) -> int:
    """Return the size in bytes of the database and its write-ahead log."""
    parts = (Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal"))
    return sum(part.stat().st_size for part in parts if os.path.exists(part))  # noqa: PTH110


def mark_damaged(path: Path, fault: str) -> bool:
    """Record that the database is damaged, and return False if that was already recorded.

    The record is a file beside the database, which can't be trusted to hold it.
    """
    already_marked = _damage_marker(path).exists()
    with suppress(OSError):
        _damage_marker(path).write_text(fault, encoding="utf-8")
    return not already_marked


def recheck_if_marked(path: Path) -> None:
    """Check a database that is marked as damaged, and remove the mark if it is now sound.

    The host may have repaired or replaced it without `cinco restore`.
    """
    if _damage_marker(path).exists():
        if path.exists():
            check(path, thorough=True)
        _damage_marker(path).unlink()


def check_briefly(path: Path, seconds: float) -> None:
    """Raise StorageDamaged if the database is marked as damaged, or a quick check finds damage.

    The check stops after `seconds`.
    """
    if _damage_marker(path).exists():
        raise StorageDamaged(_damage_marker(path).read_text(encoding="utf-8"))
    with opened(path) as db:
        timer = threading.Timer(seconds, db.interrupt)
        timer.start()
        try:
            _check_integrity(db, path, "quick_check")
        finally:
            timer.cancel()


def _damage_marker(path: Path) -> Path:
    return Path(f"{path.resolve()}.damaged")


class AlreadyRunning(HostError):
    """Another process holds the lock on this database."""


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Hold the lock that allows only one bot on this database, or raise AlreadyRunning.

    The lock is a transaction on a second SQLite file, because SQLite's locking is portable and is
    released when the process dies.
    """
    with _as_host_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0.5, isolation_level=None)
    with closing(lock):
        with _as_host_errors(path):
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


def _check_integrity(db: Db, path: Path, pragma: str = "integrity_check") -> None:
    """Raise StorageDamaged if SQLite's own check finds a fault. An interrupted check passes."""
    try:
        fault = db.execute(f"PRAGMA {pragma}(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            return
        if error.sqlite_errorcode & _PRIMARY_CODE not in DAMAGE_CODES:
            raise
        fault = str(error)
    if fault != "ok":
        raise StorageDamaged(f"{path} is damaged: {fault.splitlines()[-1]}.")


def _check_complete(db: Db, path: Path, version: int) -> None:
    """Raise StorageDamaged if a table, column or index is missing, or a foreign key is broken.

    The schema is compared with the one that the migrations make for this format. Only names are
    compared, because the SQL that ALTER TABLE leaves can differ between versions of SQLite.
    """
    names = """SELECT type || ' ' || name FROM sqlite_schema UNION ALL SELECT
        'column ' || t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c"""
    found = set(db.execute(names))
    with closing(sqlite3.connect(":memory:")) as expected:
        expected.executescript(_read_scripts(MIGRATIONS[:version]))
        if missing := [row[0] for row in expected.execute(names) if row not in found]:
            raise StorageDamaged(f"{path} is damaged: it has no {missing[0]}.")
    if orphans := _describe_orphans(db):
        raise StorageDamaged(f"{path} is damaged: it has {orphans}.")


def _describe_orphans(db: Db) -> str | None:
    """Describe the first broken foreign key, or return None if there is none."""
    orphan = db.execute("PRAGMA foreign_key_check").fetchone()
    return f"rows of {orphan[0]} without their row in {orphan[2]}" if orphan else None


def _read_scripts(scripts: list[Path]) -> str:
    return ";\n".join(script.read_text(encoding="utf-8") for script in scripts)


def _files_beside(path: Path, pattern: str) -> list[Path]:
    """Return the files whose names are the database's name, a dot and then the glob pattern."""
    path = path.resolve()
    return list(path.parent.glob(f"{escape(path.name)}.{pattern}"))


def _timestamped(path: Path, label: str) -> Path:
    """Return a path beside the database, named with the label and the current time."""
    return Path(f"{path.resolve()}.{label}-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")


@contextmanager
def _as_host_errors(path: Path) -> Iterator[None]:
    """Turn errors from SQLite and the file system into HostErrors that name the file."""
    try:
        yield
    except UnicodeDecodeError as error:  # from the schema, or from SQLite's error that quotes it
        raise StorageDamaged(f"{path} is damaged: it has text that is not UTF-8.") from error
    except sqlite3.Error as error:
        folder = path.resolve().parent
        if getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE in DAMAGE_CODES:
            raise StorageDamaged(f"{path} is damaged: {error}.") from error
        read_only = folder.is_dir() and not os.access(folder, os.W_OK)
        cause = f"this user may not write in the folder {folder}" if read_only else error
        raise HostError(f"Can't use {path}: {cause}.") from error
    except OSError as error:
        raise HostError(f"Can't use {path}: {error.strerror}.") from error
