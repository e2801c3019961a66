"""Making copies of the database, and restoring one."""

import gzip
import os
import re
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, datetime
from glob import escape
from pathlib import Path

from bot.core.storage import Db, blocks, damage, files, lock, meta, sql
from bot.errors import HostError, StorageDamaged

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_LEVEL = 3
_FLUSH_BYTES = 4 * 2**20  # A copy goes to disk in parts, since one large flush holds up commits.
_TIME_FORMAT = "%Y%m%dT%H%M%S.%f"
_LONGEST_MOVE = 24 * 3600  # seconds. An older copy was probably kept while the bot played on.

# These marks are keys in `meta`, whose value is when they were made.
RESTORED = "restored"  # Play may have gone on after this database was copied.
COPIED_AT_REST = "copied at rest"  # No bot was running when this copy was made.
EXTRACTED = "extracted"  # It is one server's export, on which no bot has started yet.


def back_up(path: Path, target: Path, *, running: bool = True) -> None:
    """Write a consistent copy of the database, which is compressed if its name ends in `.gz`.

    A copy of a `running` bot's database is out of date at once, so it is marked as restored.
    """
    _check_unused(target)
    write_copy(path, target, mark=RESTORED if running else COPIED_AT_REST)


def write_copy(path: Path, target: Path, *, mark: str | None) -> None:
    with _whole_or_nothing(target) as plain:
        _snapshot(path, plain)
        with closing(files.connect(plain)) as copy:
            files.check_integrity(copy, path)
            if mark and copy.execute("PRAGMA user_version").fetchone()[0]:
                add_mark(copy, mark)


def add_mark(copy: Db, mark: str) -> None:
    """Mark a copy. A copy of a copy keeps the earlier time."""
    meta.put(copy, mark, meta.get(copy, mark) or str(int(time.time())))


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
        files.as_host_errors(target),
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
        files.opened(path) as source,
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

    Return the path at which the old database is kept, or None if there was none.
    """
    if not backup.is_file():
        raise HostError(f"There is no database at {backup}.")
    path = path.resolve()  # keep a symlink, which may put the data on an encrypted volume
    with lock.exclusive(path), files.as_host_errors(path):
        _check_closed(path)
        clear_leftovers(path)
        kept = timestamped(path, "replaced")
        with _scratch(timestamped(path, "incoming")) as incoming:
            _unpack(backup, incoming)
            with files.opened(incoming) as db:
                db.execute("PRAGMA journal_mode = DELETE")
                mark_unless_moved(db, replaces_games=path.exists() and _take_over(db, path))
            # Move the old database and its journal as files, as it may be too damaged to open.
            for suffix in ("", "-wal", "-shm"):
                if Path(f"{path}{suffix}").exists():
                    shutil.move(f"{path}{suffix}", f"{kept}{suffix}")
            incoming.replace(path)
        damage.damage_marker(path).unlink(missing_ok=True)
    return kept if kept.exists() else None


def _take_over(incoming: Db, path: Path) -> bool:
    """Keep the host's blocks, and return whether anyone may have played on the old database."""
    was_played, played_in = True, list[int]()
    # The old one may be damaged, and either may predate blocks.
    with suppress(HostError), files.opened(path) as old:
        played_in = sql.column(old, "SELECT DISTINCT place_id FROM members")
        if was_played := files.has_games(path):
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
    with files.as_host_errors(backup), backup.open("rb") as file:
        is_compressed = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
    try:
        if is_compressed:
            with gzip.open(backup) as packed, target.open("wb") as plain:
                shutil.copyfileobj(packed, plain)
                plain.flush()
                os.fsync(plain.fileno())
        else:
            _snapshot(backup, target)
        if files.check(target, thorough=True) == 0:
            raise HostError(f"{backup} is empty.")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise StorageDamaged(f"{backup} is damaged: {error}.") from error
    except HostError as error:  # The host knows the file by the backup's name.
        raise type(error)(str(error).replace(str(target), str(backup))) from error


def mark_unless_moved(copy: Db, *, replaces_games: bool = False) -> None:
    """Mark a copy as restored, unless it is a move: made lately, at rest, and replacing no game."""
    made = meta.get(copy, COPIED_AT_REST)
    if replaces_games or not made or time.time() - int(made) > _LONGEST_MOVE:
        add_mark(copy, RESTORED)
    copy.execute("DELETE FROM meta WHERE key = ?", (COPIED_AT_REST,))


def set_aside(path: Path) -> dict[Path, float]:
    """Return the files that upgrades and restores have kept, with the time of each."""
    kept = {}
    for copy in files_beside(path, "format-*") + files_beside(path, "replaced-*"):
        if found := re.search(r"-(\d{8}T\d{6}\.\d+)(-wal|-shm)?$", copy.name):
            kept[copy] = datetime.strptime(f"{found[1]}Z", f"{_TIME_FORMAT}%z").timestamp()
    return kept


def clear_leftovers(path: Path) -> None:
    """Delete the unfinished files of a restore or an upgrade that was killed.

    Call this only while holding `exclusive`.
    """
    for leftover in files_beside(path, "incoming-*") + files_beside(path, "format-*.part*"):
        leftover.unlink()


def files_beside(path: Path, pattern: str) -> list[Path]:
    """Return the files whose names are the database's name, a dot and then the glob pattern."""
    path = path.resolve()
    return list(path.parent.glob(f"{escape(path.name)}.{pattern}"))


def timestamped(path: Path, label: str) -> Path:
    """Return a path beside the database, named with the label and the current time."""
    return Path(f"{path.resolve()}.{label}-{datetime.now(UTC):{_TIME_FORMAT}}")
