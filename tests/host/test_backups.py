import errno
import os
import shutil
import sqlite3
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.config import load_settings
from bot.core.storage import copies, files
from bot.errors import HostError, StorageDamaged
from bot.host import backups
from tests.helpers.backups import COPIES, back_up_on, names, zero_a_page
from tests.helpers.sql import sql

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format-2.db"
SET_ASIDE = [
    f"cinco.db.{name}"
    for name in (
        "format-2-20260101T100000.000000",
        "replaced-20260101T110000.000000",
        "replaced-20260101T110000.000000-wal",
    )
]


def days():
    return [int(name[14:16]) for name in names()]


def limit_copies(monkeypatch, most):
    """Make the disk look full while it holds that many daily copies."""

    def usage(path):
        return SimpleNamespace(free=10**12 if len(days()) < most else backups.SPARE_BYTES)

    monkeypatch.setattr(backups, "_COPY_ROOM", 0.001)
    monkeypatch.setattr(shutil, "disk_usage", usage)


@pytest.mark.usefixtures("database")
class TestDailyBackups:
    def test_there_is_one_a_day_and_the_last_seven_are_kept(self):
        COPIES.mkdir()
        (COPIES / "mine.db").touch()
        back_up_on(1, *range(1, 10), 9)
        assert names() == [*(f"cinco-2026-01-0{day}.db.gz" for day in range(3, 10)), "mine.db"]
        copies.restore(Path("new.db"), COPIES / "cinco-2026-01-09.db.gz")
        assert files.has_games(Path("new.db"))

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
        assert names(Path("far/away")) == ["cinco-2026-01-01.db.gz"]
        assert not COPIES.exists()

    def test_a_full_disk_costs_no_older_copy(self, monkeypatch):
        back_up_on(*range(3, 8))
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
        assert names() == ["cinco-2026-01-01.db.gz"]

    def test_unfinished_copies_are_cleared(self):
        COPIES.mkdir()
        for name in ("01.db.part", "01.db.gz.part-gz", "01.db.part-journal", "02.db.part"):
            (COPIES / f"cinco-2026-01-{name}").write_text("half")
        back_up_on(2)
        assert names() == ["cinco-2026-01-02.db.gz"]

    def test_a_damaged_database_pushes_out_no_good_copy(self, database):
        back_up_on(*range(3, 8))
        before = names()
        zero_a_page(database)
        with pytest.raises(StorageDamaged):
            back_up_on(8)
        assert names() == before

    def test_a_database_that_has_lost_its_games_pushes_out_none(self, database, empty_database):
        back_up_on(*range(3, 8))
        before = names()
        shutil.copy(empty_database, database)
        back_up_on(8)
        assert names() == before

    def test_a_database_whose_games_were_all_deleted_is_still_copied(self, database):
        back_up_on(1)
        sql(database, "DELETE FROM games")
        back_up_on(8)
        assert days() == [8]

    def test_a_new_database_gets_just_its_first(self, database, empty_database):
        shutil.copy(empty_database, database)
        back_up_on(1, 2)
        assert names() == ["cinco-2026-01-01.db.gz"]

    async def test_one_by_hand_is_not_stopped_by_what_a_killed_one_left(self, cinco, folder):
        (folder / "copy.db.part").write_bytes(b"half" * 2000)
        code, output = await cinco("backup", "copy.db")
        assert code == 0, output


@pytest.mark.usefixtures("database")
class TestRoom:
    def test_the_oldest_copies_make_way_whether_plain_or_compressed(self, database, monkeypatch):
        back_up_on(2, 3, 4)
        shutil.copy(database, COPIES / "cinco-2026-01-01.db")
        limit_copies(monkeypatch, 3)
        back_up_on(5)
        assert days() == [3, 4, 5]

    @pytest.mark.parametrize(("fit", "left"), [(3, [3, 4, 5]), (1, [4])])
    def test_a_quota_that_only_fails_writes_never_costs_the_last(self, monkeypatch, fit, left):
        def fsync(file):
            if len(backups.existing(load_settings())) >= fit:
                raise OSError(errno.EDQUOT, "Disk quota exceeded")

        back_up_on(1, 2, 3, 4)
        monkeypatch.setattr(os, "fsync", fsync)
        with nullcontext() if 5 in left else pytest.raises(HostError, match="quota"):
            back_up_on(5)
        assert days() == left

    def test_a_panel_that_hides_its_quota_is_kept_within_it(self, database, monkeypatch):
        back_up_on(1)
        two_and_a_half = 2.5 * next(COPIES.iterdir()).stat().st_size
        quota = 2.4 * files.size(database) + backups.SPARE_BYTES + two_and_a_half
        monkeypatch.setattr(backups, "_PANEL_BYTES", quota)
        monkeypatch.setenv("P_SERVER_UUID", "some-id")
        back_up_on(2, 3, 4, 5)
        assert days() == [3, 4, 5]

    def test_no_room_is_made_for_a_damaged_database(self, database, monkeypatch):
        back_up_on(1, 2, 3)
        limit_copies(monkeypatch, 2)
        zero_a_page(database)
        with pytest.raises(StorageDamaged):
            back_up_on(4)
        assert days() == [1, 2, 3]

    def test_an_upgrade_makes_room_too(self, database, monkeypatch):
        back_up_on(1, 2, 3)
        shutil.copy(FORMAT_2, database)
        limit_copies(monkeypatch, 3)
        backups.upgrade(load_settings())
        assert (days(), files.check(database)) == ([2, 3], len(files.MIGRATIONS))

    async def test_doctor_counts_the_room_that_can_be_made(self, cinco, monkeypatch):
        back_up_on(1, 2, 3)
        limit_copies(monkeypatch, 3)
        assert (await cinco("doctor"))[0] == 0


@pytest.mark.usefixtures("database")
class TestExpiry:
    @pytest.mark.parametrize("setting", ["", "off"])
    def test_what_upgrades_and_restores_kept_goes_after_a_week(self, monkeypatch, setting):
        monkeypatch.setenv("CINCO_BACKUPS", setting)
        others = ["cinco.db.deleted", "cinco.db.replaced-by-hand"]
        for name in SET_ASIDE + others:
            Path(name).touch()
        back_up_on(7)
        assert all(map(os.path.exists, SET_ASIDE))
        back_up_on(8)
        assert not any(map(os.path.exists, SET_ASIDE))
        assert all(map(os.path.exists, others))

    def test_daily_copies_go_by_age_however_few_there_are(self):
        back_up_on(1, 2, 5, 10)
        assert days() == [5, 10]

    def test_the_last_copy_stays_while_no_new_one_can_be_made(self, database):
        back_up_on(1, 2)
        zero_a_page(database)
        with pytest.raises(StorageDamaged):
            back_up_on(20)
        assert days() == [2]
