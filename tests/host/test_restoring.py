"""Restoring either kind of copy, and the mark that tells the bot that it happened."""

import gzip
import shutil
import time
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.config import load_settings
from bot.core.service import restoring
from bot.core.service.calendar import DAY, HOUR
from bot.core.storage import copies, files, lock, meta, upgrading
from bot.errors import HostError
from bot.host import backups
from tests.helpers.backups import COPIES, back_up_on
from tests.helpers.sql import sql

MARK = [("restored",)]


def marks(path):
    return sql(path, "SELECT key FROM meta WHERE key IN ('restored', 'copied at rest')")


@pytest.mark.parametrize("name", ["copy.db", "copy.db.gz"])
@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("replacing", [False, True])
async def test_only_a_move_is_not_marked(database, cinco, name, running, replacing):
    (deleted := database.with_name("cinco.db.deleted")).write_text("kept")
    with lock.exclusive(database) if running else nullcontext():
        assert (await cinco("backup", name))[0] == 0
    assert not marks(database)
    if not replacing:
        database.unlink()
    code, output = await cinco("restore", name)
    assert (code, "unranks open games" in output) == (0, running or replacing)
    assert marks(database) == (MARK if running or replacing else [])
    assert files.has_games(database)
    assert deleted.read_text() == "kept"


@pytest.mark.parametrize("version", [1, 2])
async def test_an_earlier_releases_copy_is_marked(folder, cinco, version):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / f"format-{version}.db", "old.db")
    assert (await cinco("restore", "old.db"))[0] == 0
    upgrading.migrate(folder / "cinco.db")
    assert marks(folder / "cinco.db") == MARK


def test_a_daily_copy_is_marked_even_if_it_is_unpacked_by_hand(database):
    back_up_on(1)
    database.write_bytes(gzip.decompress(next(COPIES.iterdir()).read_bytes()))
    assert marks(database) == MARK


def test_a_copy_is_no_longer_at_rest_once_a_bot_has_opened_it(database, folder):
    copies.back_up(database, folder / "moved.db", running=False)
    upgrading.migrate(folder / "moved.db")
    assert not marks(folder / "moved.db")


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize(("age", "expected"), [(23 * HOUR, []), (25 * HOUR, MARK)])
def test_an_old_copy_on_a_new_disk_is_no_move(database, folder, by_hand, age, expected):
    with patch("time.time", return_value=time.time() - age):
        copies.back_up(database, folder / "old.db", running=False)
    copies.back_up(folder / "old.db", folder / "again.db", running=False)
    new = folder / "new.db"
    if by_hand:
        (folder / "again.db").rename(new)
    else:
        copies.restore(new, folder / "again.db")
    upgrading.migrate(new)
    assert marks(new) == expected


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-100], lambda data: data[:500] + bytes(50) + data[550:], gzip.compress],
    ids=["cut short", "zeroed", "not a database"],
)
def test_a_bad_compressed_copy_changes_nothing(database, spoil):
    back_up_on(1)
    Path("cinco.db.restore").write_bytes(spoil(next(COPIES.iterdir()).read_bytes()))
    before = database.read_bytes()
    with pytest.raises(HostError, match=r"^cinco\.db\.restore is damaged.*Nothing was restored"):
        backups.restore_if_asked(load_settings())
    assert database.read_bytes() == before
    assert not list(Path().glob("*incoming*"))


async def test_the_lost_time_ends_by_discords_clock(db, running, stand_in):
    await db.write(meta.put, copies.RESTORED, "1")
    stand_in.behind_by = -DAY
    async with running() as bot:
        assert (await db.read(restoring.lost_time)).stop > bot.clock.now() - HOUR
