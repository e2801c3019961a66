import os
import shutil
import sqlite3
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.core.storage import files
from bot.errors import HostError, StorageDamaged
from tests.helpers.backups import COPIES, back_up_on, names, zero_a_page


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
