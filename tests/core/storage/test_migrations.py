"""Upgrading the first release's database, using made-up migrations."""

import logging
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.storage import copies, files, upgrading
from bot.errors import HostError

REBUILD_GAMES = """
    CREATE TABLE new_games (id INTEGER PRIMARY KEY, secret TEXT);
    INSERT INTO new_games SELECT id, secret FROM games {where};
    DROP TABLE games;
    ALTER TABLE new_games RENAME TO games;
"""
KILLED_MIDWAY = """
import os, signal, sys
from pathlib import Path
from bot.core.storage import files, upgrading

def connect(path, connect=files.connect):
    db = connect(path)
    db.execute("PRAGMA cache_size = 1")  # so that the unfinished changes reach the disk
    db.create_function("die", 0, lambda: os.kill(os.getpid(), signal.SIGKILL))
    return db

files.connect = connect
files.MIGRATIONS.append(Path(sys.argv[2]))
upgrading.migrate(Path(sys.argv[1]))
"""


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def moves(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT game_id, turn, word FROM moves").fetchall()


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", tmp_path))


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, tmp_path / "next.sql"])
    return tmp_path / "next.sql"


def test_rebuilding_games_keeps_every_guess(path, script):
    script.write_text(REBUILD_GAMES.format(where=""))
    before = moves(path)
    upgrading.migrate(path)
    assert files.check(path, thorough=True) == len(files.MIGRATIONS)
    assert moves(path) == before != []


def test_the_old_database_is_copied_first(path, script):
    script.write_text("DELETE FROM moves")
    before = contents(path)
    upgrading.migrate(path)
    (copy,) = path.parent.glob("format-1.db.format-1-*")
    assert contents(copy) == before != contents(path)


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        (REBUILD_GAMES.format(where="WHERE id > 1"), "rows of moves without their row in games"),
        ("DELETE FROM moves; NOT SQL", "syntax error"),
    ],
)
def test_a_failed_upgrade_leaves_the_old_format_whole(path, script, statements, cause):
    script.write_text(statements)
    before = contents(path)
    with pytest.raises(HostError, match=cause):
        upgrading.migrate(path)
    assert contents(path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_killed_upgrade_leaves_the_old_format_whole(path, script):
    script.write_text(REBUILD_GAMES.format(where="") + "DELETE FROM moves; SELECT die()")
    before = contents(path)
    killed = subprocess.run([sys.executable, "-c", KILLED_MIDWAY, path, script], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert contents(path) == before


def test_a_long_upgrade_shows_progress(path, script, monkeypatch, caplog):
    script.write_text(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 500000) "
        "SELECT max(i) FROM n"
    )
    monkeypatch.setattr(upgrading, "PROGRESS_SECONDS", 0.001)
    with caplog.at_level(logging.INFO):
        upgrading.migrate(path)
    assert "step 2 of 2" in caplog.text
    assert "Still working" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_killed_upgrades_leave_one_copy_and_spare_an_earlier_one(path, script):
    before = contents(path)
    script.write_text("")
    upgrading.migrate(path)
    (earlier,) = path.parent.glob("*.db.format-*")
    copies.restore(path, earlier)

    script.write_text("SELECT die()")
    for _ in range(3):
        killed = subprocess.run([sys.executable, "-c", KILLED_MIDWAY, path, script], check=False)
        assert killed.returncode == -signal.SIGKILL
        assert len(list(path.parent.glob("*.db.format-*"))) == 2

    script.write_text("")
    upgrading.migrate(path)
    (copy,) = set(path.parent.glob("*.db.format-*")) - {earlier}
    assert contents(earlier) == before
    (difference,) = set(contents(copy)[1]) ^ set(before[1])
    assert difference.startswith("INSERT INTO \"meta\" VALUES('restored',")
    assert "pending" not in copy.name


def test_the_copy_is_kept_if_the_bot_was_killed_just_after_the_upgrade(path):
    upgrading.migrate(path)
    (copy,) = path.parent.glob("*.db.format-*")
    copy.rename(f"{path}.format-1-pending")
    upgrading.migrate(path)
    assert len(list(path.parent.glob("*.db.format-1-2*"))) == 1


def test_a_key_comes_first_in_each_table_without_rowids(empty_database):
    """Otherwise SQLite 3.40's integrity check finds NULLs that aren't there, and backups fail."""
    query = """SELECT tables.name FROM pragma_table_list AS tables, pragma_table_info(tables.name)
        WHERE wr AND pk AND cid != pk - 1"""
    with files.opened(empty_database) as db:
        assert db.execute(query).fetchall() == []
