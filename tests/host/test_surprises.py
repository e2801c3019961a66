"""What the real Discord does that a well-behaved stand-in wouldn't."""

import asyncio
import time

import pytest

from benchmarks import load
from benchmarks.standin.payloads import CHANNEL_ID, SERVER_ID
from benchmarks.standin.process import query, until
from bot.enums import Priority
from bot.errors import HostError
from bot.services import Caller, admin
from bot.services.common.calendar import DAY
from bot.services.play import dailies
from bot.storage import posts
from bot.ui.kit import clock, outbox, reply

(ANN,) = load.players(1)
ENTRY_POINT = {"id": "9", "version": "0", "type": 4, "name": "launch", "handler": 2}


async def test_a_host_clock_days_ahead_ends_no_daily_and_shows_no_word(
    discord, running, db, folder, caplog
):
    discord.behind_by = 2 * DAY
    caller = Caller(ANN, "Ann", SERVER_ID, CHANNEL_ID, int(time.time()) - discord.behind_by, 1)
    await db.write(admin.set_recap, caller, CHANNEL_ID)
    await db.write(dailies.start, caller, "wordle")
    async with running():
        await until(lambda: query(folder, "SELECT 1 FROM jobs WHERE kind = 'start day' AND due_at"))
    assert query(folder, "SELECT outcome FROM games") == [(None,)]
    assert not query(folder, "SELECT * FROM posts")
    assert caplog.text.count("2,880 min ahead of Discord's") == 1


@pytest.mark.parametrize("date", ["", "soon"])
async def test_it_does_not_start_without_discords_time(discord, running, date):
    discord.clock_fault = date
    with pytest.raises(HostError, match=r"didn't tell the time \(HTTP 502\)"):
        async with running():
            pass
    assert not discord.gateway.identifies


@pytest.mark.parametrize("fault", ["reset", "", "soon"])
async def test_the_clock_is_set_again_after_a_failure(discord, running, monkeypatch, caplog, fault):
    monkeypatch.setattr(clock, "RESET_SECONDS", 0.05)
    async with running() as bot:
        discord.clock_fault = fault
        await until(lambda: "Couldn't ask Discord the time" in caplog.text)
        assert bot.clock.now() == pytest.approx(time.time(), abs=60)
        discord.clock_fault, discord.behind_by = None, DAY
        await until(lambda: "ahead of Discord's" in caplog.text)
        assert bot.clock.now() == pytest.approx(time.time() - DAY, abs=60)
        asked = discord.requests["GET"]
        await until(lambda: discord.requests["GET"] >= asked + 2)
    assert caplog.text.count("ahead of Discord's") == 1


async def test_tiles_go_up_in_one_go_when_the_limit_has_a_long_window(discord, running):
    discord.missing_tiles = 4
    async with running():
        await until(lambda: len(discord.uploads) == 4)


async def test_a_big_file_is_deferred_and_then_sent(discord, running, monkeypatch):
    monkeypatch.setattr(reply, "_QUICK_UPLOAD", 100)
    async with running():
        await discord.ask(ANN, "wordle start")
        export = await discord.ask(ANN, "mydata export")
    assert export.deferred_privately
    assert "everything I keep about you" in export.text


async def test_the_board_arrives_though_the_connection_is_reset(discord, running, folder):
    async with running():
        await discord.ask(ANN, "wordle start")
        discord.resets = 1
        assert load.is_board(await discord.ask(ANN, "guess", word=load.misses(ANN)[0]))
    assert not discord.resets
    assert len(query(folder, "SELECT * FROM moves")) == 1


async def test_it_starts_with_activities_on(discord, running):
    discord.commands = [ENTRY_POINT]
    async with running():
        assert {"launch", "guess"} <= {command["name"] for command in discord.commands}


async def test_it_says_what_to_switch_on_without_guild_install(discord, running):
    discord.application["integration_types_config"] = {"1": {}}
    with pytest.raises(HostError, match="Switch on Guild Install"):
        async with running():
            pass


async def test_commands_are_synced_again_only_if_they_were_replaced(discord, running):
    for _ in range(2):
        async with running():
            assert discord.syncs == 1
    discord.commands = [{"id": "7", "version": "8", "type": 1, "name": "other"}]
    async with running():
        assert "guess" in {command["name"] for command in discord.commands}


async def test_posts_go_out_again_after_a_global_limit_longer_than_our_patience(
    discord, running, db, folder, monkeypatch
):
    def owe_recap(db):
        post = posts.create(db, place_id=SERVER_ID, channel_id=CHANNEL_ID, day=1)
        posts.enqueue_redraw(db, post, Priority.NEWS)

    def settled():
        return query(folder, "SELECT 1 FROM outbox WHERE failures < 3") == []

    monkeypatch.setattr(outbox, "_TIMEOUT", 0.3)
    discord.global_limits = [0.4]
    async with running() as bot:
        await db.write(owe_recap)
        while not settled():
            await db.write(lambda db: db.execute("UPDATE outbox SET due_at = 0").rowcount)
            bot.outbox.loop.wake()
            await asyncio.sleep(0.05)
    assert len(discord.sent) == 1
