"""Staying under Discord's 1,000 logins a day, which all shards share."""

from bisect import bisect_right

import pytest

from bot.core.service import health
from bot.core.service.calendar import DAY
from bot.core.storage import files
from tests.helpers.backups import NEW_YEAR


@pytest.mark.parametrize("shards", [1, 5, 16, 200])
def test_no_day_of_a_crash_loop_has_a_thousand(database, shards):
    now, logins = NEW_YEAR, []
    with files.opened(database) as db:
        db.execute("BEGIN")
        while now < NEW_YEAR + 3 * DAY:
            now += 1 + health.login_pause(db, now)
            for _ in range(shards):
                while pause := health.take_login(db, now):
                    now += pause
                logins.append(now)
    assert 800 < max(bisect_right(logins, at + DAY) - n for n, at in enumerate(logins)) < 1000


async def test_each_identify_is_counted(running, db, monkeypatch):
    taken = []
    monkeypatch.setattr(health, "take_login", lambda db, now: taken.append(now))
    async with running() as bot:
        await bot.get_shard(0).reconnect()
    assert len(taken) == 2
