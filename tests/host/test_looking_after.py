"""Daily backups, a damaged database, and what `cinco doctor` finds."""

import io
import os
import shutil
import sqlite3
import ssl
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot.config import load_settings
from bot.engine import MODES
from bot.errors import HostError, StorageDamaged
from bot.host import backups, run
from bot.services import health
from bot.services.common import scheduling
from bot.services.common.calendar import DAY
from bot.storage import files, jobs
from bot.storage.database import open_database
from bot.storage.jobs import Job
from bot.terminal import play
from bot.words import builtin

NEW_YEAR = 1_767_268_800  # noon on 1 January 2026
COPIES = Path("cinco.db.backups")


def back_up_on(*days):
    for day in days:
        backups.make(load_settings(), NEW_YEAR + (day - 1) * DAY)


def names(folder=COPIES):
    return sorted(path.name for path in folder.iterdir())


def zero_a_page(database, table="games"):
    with closing(sqlite3.connect(database)) as db:
        query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = db.execute(query, (table,)).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.fixture
def database(database):
    """With a game in it, and so worth backing up."""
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


@pytest.mark.usefixtures("database")
class TestDailyBackups:
    def test_there_is_one_a_day_and_the_last_seven_are_kept(self):
        COPIES.mkdir()
        (COPIES / "mine.db").touch()
        back_up_on(1, *range(1, 10), 9)
        assert names() == [*(f"cinco-2026-01-0{day}.db" for day in range(3, 10)), "mine.db"]
        assert files.check(COPIES / "cinco-2026-01-09.db", thorough=True)

    @pytest.mark.skipif(os.name != "posix", reason="file modes")
    def test_only_their_owner_can_read_them(self):
        back_up_on(1)
        assert not any(path.stat().st_mode & 0o077 for path in (COPIES, *COPIES.iterdir()))

    @pytest.mark.parametrize("off", ["off", "OFF"])
    def test_they_can_be_turned_off(self, folder, monkeypatch, off):
        monkeypatch.setenv("CINCO_BACKUPS", off)
        back_up_on(1)
        assert names(folder) == ["cinco.db"]

    def test_they_can_go_elsewhere(self, monkeypatch):
        monkeypatch.setenv("CINCO_BACKUPS", "far/away")
        back_up_on(1)
        assert names(Path("far/away")) == ["cinco-2026-01-01.db"]
        assert not COPIES.exists()

    def test_a_full_disk_costs_no_older_copy(self, monkeypatch):
        back_up_on(*range(1, 8))
        before = names()
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
        with pytest.raises(HostError, match="too little room"):
            back_up_on(9)
        assert names() == before

    def test_a_disk_that_fills_midway_is_left_no_part_of_a_copy(self, monkeypatch):
        def cramped(path, *args, connect=sqlite3.connect, **kwargs):
            db = connect(path, *args, **kwargs)
            if str(path).endswith(".part"):
                db.execute("PRAGMA max_page_count = 3")
            return db

        back_up_on(1)
        monkeypatch.setattr(sqlite3, "connect", cramped)
        with pytest.raises(HostError, match="full") as failure:
            back_up_on(2)
        assert not isinstance(failure.value, StorageDamaged)
        assert names() == ["cinco-2026-01-01.db"]

    def test_unfinished_copies_are_cleared(self):
        COPIES.mkdir()
        for name in ("01.db.part", "01.db.part-journal", "02.db.part"):
            (COPIES / f"cinco-2026-01-{name}").write_text("half")
        back_up_on(2)
        assert names() == ["cinco-2026-01-02.db"]

    def test_a_damaged_database_pushes_out_no_good_copy(self, database):
        back_up_on(*range(1, 8))
        before = names()
        zero_a_page(database)
        with pytest.raises(StorageDamaged):
            back_up_on(8)
        assert names() == before

    def test_a_database_that_has_lost_its_games_pushes_out_none(self, database, empty_database):
        back_up_on(*range(1, 8))
        before = names()
        shutil.copy(empty_database, database)
        back_up_on(8)
        assert names() == before

    def test_a_new_database_gets_just_its_first(self, database, empty_database):
        shutil.copy(empty_database, database)
        back_up_on(1, 2)
        assert names() == ["cinco-2026-01-01.db"]

    async def test_one_by_hand_is_not_stopped_by_what_a_killed_one_left(self, cinco, folder):
        (folder / "copy.db.part").write_bytes(b"half" * 2000)
        code, output = await cinco("backup", "copy.db")
        assert code == 0, output


class TestDamage:
    @pytest.mark.parametrize(
        "command", [["health"], ["doctor"], ["backup", "copy.db"]], ids=" ".join
    )
    async def test_each_command_names_the_backup_to_restore(self, database, cinco, command):
        back_up_on(1, 2)
        zero_a_page(database)
        code, output = await cinco(*command)
        assert code
        assert f"cinco restore {database}.backups/cinco-2026-01-02.db" in output

    async def test_what_the_bot_meets_fails_health_until_a_restore(self, database, cinco, caplog):
        back_up_on(1)
        zero_a_page(database)
        async with open_database(database) as db:
            db.on_damage = lambda fault: backups.record_damage(load_settings(), fault)
            for _ in range(2):
                with pytest.raises(StorageDamaged):
                    await db.read(lambda db: db.execute("SELECT * FROM games").fetchall())
        assert caplog.text.count("cinco restore") == 1
        assert "damaged" in (await cinco("health"))[1]
        assert (await cinco("restore", str(COPIES / "cinco-2026-01-01.db")))[0] == 0
        assert "damaged" not in (await cinco("health"))[1]
        assert (await cinco("doctor"))[0] == 0

    def test_a_database_cut_to_nothing_is_called_new_and_a_backup_is_named(self, database, caplog):
        back_up_on(1)
        database.write_bytes(b"")
        run._prepare_files(load_settings())
        assert "new, empty database" in caplog.text
        assert "cinco-2026-01-01.db" in caplog.text

    def test_what_a_killed_restore_left_is_cleared_at_the_next_start(self, database, folder):
        for ending in ("incoming-1.part", "incoming-1.part-journal", "incoming-2", "replaced-1"):
            Path(f"cinco.db.{ending}").touch()
        run._prepare_files(load_settings())
        assert names(folder) == ["cinco.db", "cinco.db.replaced-1"]

    def test_commits_reach_the_disk_on_macos(self, database):
        with files.opened(database) as db:
            assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


class TestDoctor:
    @pytest.mark.parametrize(("seconds", "said"), [(7200, "ahead of"), (-7200, "behind")])
    async def test_a_wrong_clock(self, discord, cinco, seconds, said):
        discord.behind_by = seconds
        code, output = await cinco("doctor")
        assert code == 1
        assert f"120 min {said} Discord's" in output

    async def test_guild_install_is_off(self, discord, cinco):
        discord.application["integration_types_config"] = {"1": {}}
        code, output = await cinco("doctor")
        assert code == 1
        assert "Switch on Guild Install" in output

    async def test_no_root_certificates(self, cinco, monkeypatch):
        async def unverified(connector, request, *_, **__):
            cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
            raise aiohttp.ClientConnectorCertificateError(request.connection_key, cause)

        monkeypatch.setattr(aiohttp.TCPConnector, "connect", unverified)
        code, output = await cinco("doctor")
        assert code == 1
        assert "no root certificates" in output

    @pytest.mark.parametrize("setting", ["CINCO_DB", "CINCO_BACKUPS"])
    async def test_a_folder_that_cannot_be_written(self, cinco, locked, monkeypatch, setting):
        monkeypatch.setenv(setting, str(locked / "cinco"))
        code, output = await cinco("doctor")
        assert code == 1
        assert f"Can't write to {locked}. Mend its permissions, or change {setting}." in output

    async def test_a_folder_that_cannot_even_be_entered(self, cinco, locked, monkeypatch):
        def refusing(path, *args, stat=os.stat, **kwargs):
            if str(path).startswith(f"{locked}{os.sep}"):
                raise PermissionError(13, "Permission denied", str(path))
            return stat(path, *args, **kwargs)

        monkeypatch.setattr(os, "stat", refusing)
        monkeypatch.setenv("CINCO_DB", str(locked / "cinco.db"))
        code, output = await cinco("doctor")
        assert code == 1
        assert f"Can't write to {locked}" in output


async def test_a_start_in_a_folder_that_cannot_be_written_says_so(cinco, locked, monkeypatch):
    monkeypatch.setenv("CINCO_DB", str(locked / "cinco.db"))
    monkeypatch.setattr(run, "_start_logging", lambda token: None)
    code, output = await cinco("run")
    assert code == 2
    assert f"may not write in the folder {locked}" in output


def test_a_windows_console_is_told_to_understand_colour(monkeypatch):
    told = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: told.append(True))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(play, "sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with pytest.raises(EOFError):
        play.play(MODES["wordle"], None, 1, hard=False, review=False)
    assert told


async def test_health_and_doctor_name_a_failing_job(cinco, database):
    with files.opened(database) as db:
        health.record_heartbeat(db, int(time.time()), connected=True)
        jobs.schedule(db, Job("close contest", 5, 9))
        scheduling.back_off(db, jobs.find(db, "close contest", 5, 9), KeyError("odd"), 0)
    with files.exclusive(database):
        for command in ("health", "doctor"):
            code, output = await cinco(command)
            assert code == 1
            assert "'close contest' (place 5, subject 9), 1 failure: KeyError: 'odd'" in output
