"""Opening, checking, migrating, backing up, restoring and locking the database file."""

import errno
import gzip
import logging
import os
import re
import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, datetime
from glob import escape
from pathlib import Path

from bot.core.storage import Db, blocks, meta, sql
from bot.errors import HostError, StorageDamaged

log = logging.getLogger(__name__)

DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
PROGRESS_SECONDS = 3.0
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_APPLICATION_ID = int.from_bytes(b"CINC")
_PRIMARY_CODE = 0xFF  # the mask that turns an extended error code into its primary code
_LOCK_WAIT_SECONDS = 10
_OLDEST_SQLITE = (3, 37)  # for STRICT tables
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_LEVEL = 3
_FLUSH_BYTES = 4 * 2**20  # A copy goes to disk in parts, since one large flush holds up commits.
# SQLite reports a quota as a failed write, and only a full disk as full.
_NO_ROOM_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC}
_TIME_FORMAT = "%Y%m%dT%H%M%S.%f"

# These are keys in `meta`.
RESTORED = "restored"  # Play may have gone on after this database was copied.
COPIED_AT_REST = "copied at rest"  # No bot was running when this copy was made.
EXTRACTED = "extracted"  # It is one server's export, on which no bot has started yet.


class NoRoom(HostError):
    """The disk is full, or a quota is used up."""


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
        others = "SELECT 1 FROM sqlite_schema WHERE name NOT GLOB '_litestream_*'"
        if not is_cinco and db.execute(others).fetchone():
            raise HostError(f"{path} is some other program's database.")
        if thorough:
            _check_integrity(db, path)
            _check_complete(db, path, version)
        return version


def migrate(path: Path) -> None:
    """Create the database, or back it up and then upgrade it to the current format.

    The backup is called `NAME.format-N-pending` until the upgrade commits, so that each attempt
    replaces the copy from the last. It is then renamed `NAME.format-N-TIME`. It isn't
    compressed, so that the earlier release can restore it.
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
            if meta.get(db, COPIED_AT_REST):  # a copy that was put in place by hand
                _unmark(db, COPIED_AT_REST)
    elif version == 0:
        _apply_migrations(path, MIGRATIONS)
    else:
        copy = Path(f"{path.resolve()}.format-{version}-pending")
        with _log_progress(f"Upgrading the database, step 1 of 2: copying it to {copy}"):
            _write_copy(path, copy, mark=None)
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


def back_up(path: Path, target: Path, *, running: bool = True) -> None:
    """Write a consistent copy of the database, which is compressed if its name ends in `.gz`.

    A copy of a `running` bot's database is out of date at once, so it is marked as restored.
    """
    _check_unused(target)
    _write_copy(path, target, mark=RESTORED if running else COPIED_AT_REST)


def _write_copy(path: Path, target: Path, *, mark: str | None) -> None:
    with _whole_or_nothing(target) as plain:
        _snapshot(path, plain)
        with closing(connect(plain)) as copy:
            _check_integrity(copy, path)
            if mark and copy.execute("PRAGMA user_version").fetchone()[0]:
                meta.put(copy, mark, "1")


def new_copy(target: Path) -> AbstractContextManager[Path]:
    _check_unused(target)
    return _whole_or_nothing(target)


def _check_unused(target: Path) -> None:
    if target.exists():
        raise HostError(f"{target} already exists. Choose another name.")


@contextmanager
def _whole_or_nothing(target: Path) -> Iterator[Path]:
    """Yield a file to fill, which then becomes the target, compressed if that ends in `.gz`."""
    with (
        _as_host_errors(target),
        _scratch(Path(f"{target}.part")) as plain,
        _scratch(Path(f"{target}.part-gz")) as packed,
    ):
        yield plain
        if target.suffix == ".gz":
            _compress(plain, packed)
            packed.replace(target)
        else:
            plain.replace(target)


def _snapshot(path: Path, target: Path) -> None:
    with (
        opened(path) as source,
        target.open("ab") as file,
        closing(sqlite3.connect(target)) as copy,
    ):
        source.execute("BEGIN")  # or each write of the bot's would start the copy again
        source.execute("SELECT 1 FROM sqlite_schema").fetchone()
        source.backup(copy, pages=_FLUSH_BYTES // 4096, progress=lambda *_: os.fsync(file.fileno()))
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere


def _compress(path: Path, target: Path) -> None:
    with path.open("rb") as plain, target.open("wb") as file:
        with gzip.GzipFile("", "wb", _GZIP_LEVEL, file) as packed:
            while part := plain.read(_FLUSH_BYTES):
                packed.write(part)
                os.fsync(file.fileno())
        file.flush()
        os.fsync(file.fileno())  # before any older copy is deleted


@contextmanager
def _scratch(path: Path) -> Iterator[Path]:
    """Make an empty file that only its owner can read, and delete it unless it has been moved."""
    try:
        path.unlink(missing_ok=True)
        path.touch(mode=0o600)
        yield path
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)


def restore(path: Path, backup: Path) -> Path | None:
    """Check a backup, compressed or not, and replace the database with it.

    It is marked as restored, unless this is a move: the copy was made at rest, and replaces
    no game. Return the path at which the old database is kept, or None if there was none.
    """
    if not backup.is_file():
        raise HostError(f"There is no database at {backup}.")
    path = path.resolve()  # keep a symlink, which may put the data on an encrypted volume
    with exclusive(path), _as_host_errors(path):
        _check_closed(path)
        clear_leftovers(path)
        kept = _timestamped(path, "replaced")
        with _scratch(_timestamped(path, "incoming")) as incoming:
            _unpack(backup, incoming)
            with opened(incoming) as db:
                db.execute("PRAGMA journal_mode = DELETE")
                was_played = path.exists() and _take_over(db, path)
                if not _unmark(db, COPIED_AT_REST) or was_played:
                    meta.put(db, RESTORED, "1")
            # Move the old database and its journal as files, as it may be too damaged to open.
            for suffix in ("", "-wal", "-shm"):
                if Path(f"{path}{suffix}").exists():
                    shutil.move(f"{path}{suffix}", f"{kept}{suffix}")
            incoming.replace(path)
        _damage_marker(path).unlink(missing_ok=True)
    return kept if kept.exists() else None


def _take_over(incoming: Db, path: Path) -> bool:
    """Keep the host's blocks, and return whether anyone may have played on the old database."""
    was_played, played_in = True, list[int]()
    # The old one may be damaged, and either may predate blocks.
    with suppress(HostError), opened(path) as old:
        played_in = sql.column(old, "SELECT DISTINCT place_id FROM members")
        if was_played := has_games(path):
            blocks.replace(incoming, blocks.everyone(old))
    exported = sql.column(incoming, "SELECT id FROM places")
    if meta.get(incoming, EXTRACTED) and set(played_in).difference(exported):
        raise HostError(
            f"That is one server's export, and it would replace all the other games in {path}. "
            "Two databases can't be merged. Give the export its own CINCO_DB, or move that away."
        )
    return was_played


def _check_closed(path: Path) -> None:
    """Refuse a database that another program has open, since that would follow the old file."""
    if not (path.exists() and Path(f"{path}-shm").exists()):  # The last to close removes that.
        return
    try:
        with closing(sqlite3.connect(path, timeout=1)) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:  # Any other error may be the reason for the restore.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            advice = f"Another program, such as Litestream, has {path} open. Stop it first."
            raise HostError(advice) from error


def _unpack(backup: Path, target: Path) -> None:
    """Write a backup out as a plain database, and check it."""
    with _as_host_errors(backup), backup.open("rb") as file:
        is_compressed = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
    try:
        if is_compressed:
            with gzip.open(backup) as packed, target.open("wb") as plain:
                shutil.copyfileobj(packed, plain)
                plain.flush()
                os.fsync(plain.fileno())
        else:
            _snapshot(backup, target)
        if check(target, thorough=True) == 0:
            raise HostError(f"{backup} is empty.")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise StorageDamaged(f"{backup} is damaged: {error}.") from error
    except HostError as error:  # The host knows the file by the backup's name.
        raise type(error)(str(error).replace(str(target), str(backup))) from error


def _unmark(db: Db, key: str) -> bool:
    """Delete a row of `meta`, and return whether it was there."""
    return bool(db.execute("DELETE FROM meta WHERE key = ?", (key,)).rowcount)


def set_aside(path: Path) -> dict[Path, float]:
    """Return the files that upgrades and restores have kept, with the time of each."""
    kept = {}
    for copy in _files_beside(path, "format-*") + _files_beside(path, "replaced-*"):
        if found := re.search(r"-(\d{8}T\d{6}\.\d+)(-wal|-shm)?$", copy.name):
            kept[copy] = datetime.strptime(f"{found[1]}Z", f"{_TIME_FORMAT}%z").timestamp()
    return kept


def clear_leftovers(path: Path) -> None:
    """Delete the unfinished files of a restore or an upgrade that was killed.

    Call this only while holding `exclusive`.
    """
    for leftover in _files_beside(path, "incoming-*") + _files_beside(path, "format-*.part*"):
        leftover.unlink()


def has_games(path: Path) -> bool:
    """Return whether a game was ever played in this database, even if it has been deleted."""
    with opened(path) as db:
        return (
            db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'games' AND seq").fetchone()
            is not None
        )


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


def is_marked_damaged(path: Path) -> bool:
    return _damage_marker(path).exists()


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
    return Path(f"{path.resolve()}.{label}-{datetime.now(UTC):{_TIME_FORMAT}}")


@contextmanager
def _as_host_errors(path: Path) -> Iterator[None]:
    """Turn errors from SQLite and the file system into HostErrors that name the file."""
    try:
        yield
    except UnicodeDecodeError as error:  # from the schema, or from SQLite's error that quotes it
        raise StorageDamaged(f"{path} is damaged: it has text that is not UTF-8.") from error
    except sqlite3.Error as error:
        folder = path.resolve().parent
        code = getattr(error, "sqlite_errorcode", 0)
        if code & _PRIMARY_CODE in DAMAGE_CODES:
            raise StorageDamaged(f"{path} is damaged: {error}.") from error
        if code in _NO_ROOM_CODES:
            raise NoRoom(f"There is no room on the disk: {error}.") from error
        read_only = folder.is_dir() and not os.access(folder, os.W_OK)
        cause = f"this user may not write in the folder {folder}" if read_only else error
        raise HostError(f"Can't use {path}: {cause}.") from error
    except OSError as error:
        kind = NoRoom if error.errno in (errno.ENOSPC, errno.EDQUOT) else HostError
        raise kind(f"Can't use {path}: {error.strerror}.") from error
