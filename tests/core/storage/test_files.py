"""Backing up and restoring, and that a bad database is refused in plain words."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import ANY

import pytest

from bot.core.storage import copies, damage, files, upgrading
from bot.errors import HostError, StorageDamaged
from tests.helpers.sql import sql

FIXTURES = Path(__file__).parents[2] / "fixtures"
# These are the calls behind the commands that open a database.
COMMANDS = {
    "run": upgrading.migrate,
    "health": lambda path: damage.check_briefly(path, 10),
    "doctor": lambda path: files.check(path, thorough=True),
    "backup": lambda path: copies.back_up(path, path.with_name("copy.db")),
    "restore": lambda path: copies.restore(path.with_name("cinco.db"), path),
}


@pytest.fixture(params=[1, 2], ids="format-{}".format)
def backup(request, tmp_path):
    return Path(shutil.copy(FIXTURES / f"format-{request.param}.db", tmp_path))


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "text",
    [b"CREATE TABLE moves", b"TABLE moves", b"moves (", b"word_list  TEXT", b"lowest first"],
    ids=["start", "keyword", "table", "column", "comment"],
)
def test_a_bad_byte_in_the_schema_is_damage(tmp_path, command, text):
    path = tmp_path / "damaged.db"
    copies.back_up(Path(shutil.copy(FIXTURES / "format-2.db", tmp_path)), path)
    # Unused space may hold an old copy of the schema, so every copy is damaged.
    path.write_bytes(path.read_bytes().replace(text, b"\xff" + text[1:]))
    with pytest.raises(StorageDamaged, match=r"damaged\.db is damaged"):
        COMMANDS[command](path)


@pytest.mark.parametrize("command", ["restore", "doctor"])
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("DROP TABLE moves", "no table moves"),
        ("ALTER TABLE moves RENAME COLUMN word TO other", "no column moves.word"),
        ("DROP INDEX contests_by_pair", "no index contests_by_pair"),
        ("DELETE FROM games", "without their row in games"),
        (f"PRAGMA user_version = {len(files.MIGRATIONS)}", "it has no"),
        ("PRAGMA user_version = -1", "format -1"),
    ],
)
def test_an_incomplete_database_is_refused(backup, command, script, cause):
    execute(backup, script)
    with pytest.raises(HostError, match=cause):
        COMMANDS[command](backup)
    assert {path.name for path in backup.parent.glob("cinco.db*")} <= {"cinco.db.lock"}


@pytest.mark.parametrize("script", ["", "ANALYZE; CREATE INDEX hosts_own ON games (secret)"])
def test_a_backup_of_an_earlier_format_is_restored_and_upgraded(backup, tmp_path, script):
    execute(backup, script)
    path = tmp_path / "cinco.db"
    copies.restore(path, backup)
    upgrading.migrate(path)
    assert files.check(path, thorough=True) == len(files.MIGRATIONS)
    assert files.has_games(path)


def test_a_newer_database_is_refused_untouched(path):
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(HostError, match="newer version"):
        upgrading.migrate(path)
    assert path.read_bytes() == before


def test_another_programs_database_is_refused(tmp_path):
    sql(tmp_path / "other.db", "CREATE TABLE theirs (x)")
    with pytest.raises(HostError, match="other program"):
        upgrading.migrate(tmp_path / "other.db")


def test_restore_replaces_even_a_ruined_database_and_keeps_it(path, tmp_path):
    copies.back_up(path, tmp_path / "backup.db")
    path.write_bytes(b"ruined")
    kept = copies.restore(path, tmp_path / "backup.db")
    assert sql(path, "SELECT * FROM meta") == [("kept", "text"), ("restored", ANY)]
    assert kept.read_bytes() == b"ruined"


@pytest.mark.parametrize("kept_bytes", [0, 50, 20_000])
def test_restore_checks_the_file_first(path, tmp_path, kept_bytes):
    (tmp_path / "cut.db").write_bytes(path.read_bytes()[:kept_bytes])
    with pytest.raises(HostError, match=r"cut\.db"):
        copies.restore(path, tmp_path / "cut.db")
    assert sql(path, "SELECT * FROM meta") == [("kept", "text")]


def test_backup_overwrites_nothing(path):
    with pytest.raises(HostError, match="already exists"):
        copies.back_up(path, path)


def test_a_damaged_database_makes_no_backup(path, tmp_path):
    content = path.read_bytes()
    path.write_bytes(content[: 5 * 4096] + b"\xff" * 4096 + content[6 * 4096 :])
    with pytest.raises(HostError, match="damaged"):
        copies.back_up(path, tmp_path / "backup.db")
    assert not list(tmp_path.glob("backup*"))


def test_restore_follows_a_link(path, tmp_path):
    copies.back_up(path, tmp_path / "backup.db")
    (tmp_path / "link.db").symlink_to(path)
    copies.restore(tmp_path / "link.db", tmp_path / "backup.db")
    assert (tmp_path / "link.db").resolve() == path.resolve()
