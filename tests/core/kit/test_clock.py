"""Tests that the bot keeps Discord's time when the host's clock is wrong."""

import time

import pytest

from bot.cogs.channel.service import home
from bot.cogs.play.service import dailies
from bot.core.kit import clock
from bot.core.service import Caller
from bot.core.service.calendar import DAY
from bot.errors import HostError
from tests.standin import load
from tests.standin.payloads import CHANNEL_ID, SERVER_ID
from tests.standin.process import query, until

(ANN,) = load.players(1)


async def test_a_host_clock_days_ahead_ends_no_daily_and_shows_no_word(
    stand_in, running, db, host_folder, caplog
):
    stand_in.behind_by = 2 * DAY
    caller = Caller(ANN, "Ann", SERVER_ID, CHANNEL_ID, int(time.time()) - stand_in.behind_by, 1)
    await db.write(home.set_recap, caller, CHANNEL_ID)
    await db.write(dailies.start, caller, "wordle")
    async with running():
        await until(
            lambda: query(host_folder, "SELECT 1 FROM jobs WHERE kind = 'start day' AND due_at")
        )
    assert query(host_folder, "SELECT outcome FROM games") == [(None,)]
    assert not query(host_folder, "SELECT * FROM posts")
    assert caplog.text.count("2,880 min ahead of Discord's") == 1


@pytest.mark.parametrize("date", ["", "soon"])
async def test_it_does_not_start_without_discords_time(stand_in, running, date):
    stand_in.clock_fault = date
    with pytest.raises(HostError, match=r"didn't tell the time \(HTTP 502\)"):
        async with running():
            pass
    assert not stand_in.gateway.identifies


@pytest.mark.parametrize("fault", ["reset", "", "soon"])
async def test_the_clock_is_set_again_after_a_failure(
    stand_in, running, monkeypatch, caplog, fault
):
    monkeypatch.setattr(clock, "RESET_SECONDS", 0.05)
    async with running() as bot:
        stand_in.clock_fault = fault
        await until(lambda: "Couldn't ask Discord the time" in caplog.text)
        assert bot.clock.now() == pytest.approx(time.time(), abs=60)
        stand_in.clock_fault, stand_in.behind_by = None, DAY
        await until(lambda: "ahead of Discord's" in caplog.text)
        assert bot.clock.now() == pytest.approx(time.time() - DAY, abs=60)
        asked = stand_in.requests["GET"]
        await until(lambda: stand_in.requests["GET"] >= asked + 2)
    assert caplog.text.count("ahead of Discord's") == 1
