"""An empty directory and a stand-in for Discord, for every test in this folder."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.words import builtin
from tests.helpers.backups import NEW_YEAR


@pytest.fixture(autouse=True)
def discord(stand_in):
    """Give every test here the stand-in, so that none can reach any other address."""
    return stand_in


@pytest.fixture(autouse=True)
def folder(host_folder):
    return host_folder


@pytest.fixture
def database(folder, empty_database):
    """Return a database that has a game in it, and so is worth backing up."""
    database = folder / shutil.copy(empty_database, "cinco.db")
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(
            """INSERT INTO games (place_id, player_id, kind, mode, secret, word_list, started_ms)
            VALUES (1, 1, 'practice', 'wordle', 'vogue', ?, ?)""",
            (builtin.ANSWERS, NEW_YEAR),
        )
    return database


@pytest.fixture
def locked(folder, monkeypatch):
    """A folder that can't be written. The refusals are staged, since root is refused nothing."""
    (locked := folder / "locked").mkdir()
    access, connect = os.access, sqlite3.connect

    def refusing(path, *args, **kwargs):
        inside = locked in Path(path).resolve().parents
        return connect(locked / "no" / "such" if inside else path, *args, **kwargs)

    monkeypatch.setattr(os, "access", lambda path, how: Path(path) != locked and access(path, how))
    monkeypatch.setattr(sqlite3, "connect", refusing)
    return locked


@pytest.fixture
def cinco(capsys):
    """Runs a command, and gives its exit code and output."""

    async def run(*arguments):
        code = await asyncio.to_thread(main, arguments)
        return code, "".join(capsys.readouterr())

    return run
