"""What the host's commands say about a damaged database or a failing job."""

import time
from pathlib import Path

import pytest

from bot.config import load_settings
from bot.core.service import health, scheduling
from bot.core.storage import files, jobs, lock
from bot.core.storage.database import open_database
from bot.core.storage.jobs import Job
from bot.errors import StorageDamaged
from bot.host import backups, run
from tests.helpers.backups import COPIES, back_up_on, names, zero_a_page


class TestDamage:
    @pytest.mark.parametrize(
        "command", [["health"], ["doctor"], ["backup", "copy.db"]], ids=" ".join
    )
    async def test_each_command_names_the_backup_to_restore(self, database, cinco, command):
        back_up_on(1, 2)
        zero_a_page(database)
        code, output = await cinco(*command)
        assert code
        assert f"cinco restore {database}.backups/cinco-2026-01-02.db.gz" in output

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
        assert (await cinco("restore", str(COPIES / "cinco-2026-01-01.db.gz")))[0] == 0
        assert "damaged" not in (await cinco("health"))[1]
        assert (await cinco("doctor"))[0] == 0

    def test_a_database_cut_to_nothing_is_called_new_and_a_backup_is_named(self, database, caplog):
        back_up_on(1)
        database.write_bytes(b"")
        run._prepare_files(load_settings())
        assert "new, empty database" in caplog.text
        assert "cinco-2026-01-01.db.gz" in caplog.text

    def test_what_a_killed_restore_left_is_cleared_at_the_next_start(self, database, folder):
        for ending in ("incoming-1.part", "incoming-1.part-journal", "incoming-2", "replaced-1"):
            Path(f"cinco.db.{ending}").touch()
        run._prepare_files(load_settings())
        assert names(folder) == ["cinco.db", "cinco.db.replaced-1"]

    def test_commits_reach_the_disk_on_macos(self, database):
        with files.opened(database) as db:
            assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_health_and_doctor_name_a_failing_job(cinco, database):
    with files.opened(database) as db:
        health.record_heartbeat(db, int(time.time()), connected=True)
        jobs.schedule(db, Job("close contest", 5, 9))
        scheduling.back_off(db, jobs.find(db, "close contest", 5, 9), KeyError("odd"), 0)
    with lock.exclusive(database):
        for command in ("health", "doctor"):
            code, output = await cinco(command)
            assert code == 1
            assert "'close contest' (place 5, subject 9), 1 failure: KeyError: 'odd'" in output


async def test_health_and_doctor_say_that_writes_have_been_failing(cinco, database):
    with files.opened(database) as db:
        health.record_heartbeat(db, int(time.time()) - 60, connected=True)
    assert (await cinco("doctor"))[0] == 0  # since a stopped bot doesn't write
    with lock.exclusive(database):
        for command in ("health", "doctor"):
            code, output = await cinco(command)
            assert code == 1
            assert "hasn't been able to write" in output
