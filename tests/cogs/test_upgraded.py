"""What the first release stored in English still displays."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.database import open_database


@pytest.fixture
async def db(tmp_path):
    path = tmp_path / "cinco.db"
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE places SET recap_error = 'The channel no longer exists.'")
    async with open_database(path) as db:
        yield db


async def test_the_log(world, mod):
    world.sql("UPDATE mod_log SET place_id = ?", world.server.id)
    log = await mod.slash("mod log")
    assert [line for line in log.text.splitlines() if line.startswith("<@")] == [
        "<@1> started season 2",
        "<@1> uploaded 2 words",
        "<@1> excluded <@3>",
        "<@1> voided Wordle game 7 of <@3>",
        "<@1> sent recaps to <#200>",
        "<@1> set the time zone to `Europe/Rome`",
    ]
    assert "too lucky" in log


async def test_why_a_recap_failed(world, admin):
    world.sql("UPDATE OR REPLACE places SET id = ? WHERE id = 100", world.server.id)
    world.sql("UPDATE outbox_refusals SET place_id = ? WHERE place_id = 100", world.server.id)
    settings = await admin.slash("admin settings")
    assert "⚠️ The last recap wasn't posted: The channel no longer exists." in settings


async def test_a_theme(world, ann):
    world.sql("UPDATE preferences SET player_id = ? WHERE player_id = 1", ann.id)
    settings = await ann.slash("settings")
    assert "Your theme is **Contrast**" in settings
    assert "Deductions in Cinco are **off**." in settings


async def test_a_server_that_had_the_bot_already_is_not_welcomed(world):
    old, new = await world.invite(server_id=100), await world.invite()
    await world.restart()
    assert (len(old.posts()), len(new.posts())) == (0, 1)
