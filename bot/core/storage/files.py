"""Opening and checking the database file."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.core.storage import Db
from bot.errors import HostError, StorageDamaged

DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"CINC")
_PRIMARY_CODE = 0xFF  # the mask that turns an extended error code into its primary code
_LOCK_WAIT_SECONDS = 10
# SQLite reports a quota as a failed write, and only a full disk as full.
_NO_ROOM_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC}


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
    with as_host_errors(path), closing(connect(path)) as db:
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
        is_cinco = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not 0 <= version <= len(MIGRATIONS):
            raise HostError(
                f"{path} is from a newer version of Cinco (format {version}; this one reads up to "
                f"{len(MIGRATIONS)}). Upgrade Cinco, or restore an older backup."
            )
        others = "SELECT 1 FROM sqlite_schema WHERE name NOT GLOB '_litestream_*'"
        if not is_cinco and db.execute(others).fetchone():
            raise HostError(f"{path} is some other program's database.")
        if thorough:
            check_integrity(db, path)
            _check_complete(db, path, version)
        return version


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


def check_integrity(db: Db, path: Path, pragma: str = "integrity_check") -> None:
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
        expected.executescript(read_scripts(MIGRATIONS[:version]))
        if missing := [row[0] for row in expected.execute(names) if row not in found]:
            raise StorageDamaged(f"{path} is damaged: it has no {missing[0]}.")
    if orphans := describe_orphans(db):
        raise StorageDamaged(f"{path} is damaged: it has {orphans}.")


def describe_orphans(db: Db) -> str | None:
    """Describe the first broken foreign key, or return None if there is none."""
    orphan = db.execute("PRAGMA foreign_key_check").fetchone()
    return f"rows of {orphan[0]} without their row in {orphan[2]}" if orphan else None


def read_scripts(scripts: list[Path]) -> str:
    return ";\n".join(script.read_text(encoding="utf-8") for script in scripts)


@contextmanager
def as_host_errors(path: Path) -> Iterator[None]:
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
