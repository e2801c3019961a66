"""Tests that nobody loses anything when the bot is offline."""

import shutil
from datetime import timedelta

import pytest

from bot.cogs.streaks.service import reading
from bot.core.service import uptime
from bot.core.service.calendar import DAY, HOUR
from tests.harness import Stats
from tests.helpers import duels
from tests.helpers.dailies import at, win_daily
from tests.helpers.service_server import PLACE, Server


async def test_a_day_offline_breaks_no_streak_and_the_card_says_so(world, card, ann):
    await ann.finish_daily()
    await world.skip(hours=11)
    await world.restart(timedelta(hours=27))
    new = world.posts()[-1]
    assert "I was offline, so missing daily #11 breaks no streak." in new
    assert "1-day streak" in new
    assert "2-day streak" in await win_daily(ann)
    assert "2-day streak" in new


@pytest.mark.parametrize(("hours", "streak"), [([5.9], 0), ([6], 1), ([3, 3], 1)])
async def test_six_hours_in_all_forgive_a_day(world, ann, hours, streak):
    await ann.finish_daily()
    await world.skip_to(at("01-11T01:00"))
    for each in hours:
        await world.restart(timedelta(hours=each))
    await world.skip_to(at("01-12T12:00"))
    assert (await ann.stats(game="wordle")).streak == streak


async def test_the_hours_are_counted_in_the_servers_own_day(world, admin, ann):
    await admin.slash("admin timezone", zone="UTC-4")
    await ann.finish_daily()
    await world.skip_to(at("01-12T00:00"))
    await world.restart(timedelta(hours=8))  # four hours on each side of its midnight
    assert (await ann.stats(game="wordle")).streak == 0


async def test_a_lost_connection_is_an_outage(world, ann):
    await ann.finish_daily()
    await world.bot.on_shard_disconnect(0)
    world.env.backend.advance_clock(2 * DAY)
    await world.env.settle()
    await world.bot.on_shard_connect(0)
    await world.env.advance_time(20)
    assert (await ann.stats(game="wordle")).streak == 1


async def test_streaks_in_direct_messages_are_safe_too(world, ann):
    await win_daily(ann.in_dm())
    await world.restart(timedelta(days=3))
    assert "2-day streak" in await win_daily(ann.in_dm())


async def test_a_long_outage_does_not_make_a_server_idle(world, card, ann):
    await ann.finish_daily()
    await world.restart(timedelta(days=9))
    assert "missing dailies #10–#19 breaks no streak" in world.posts()[-1]


def test_the_time_that_a_restored_backup_lacks_is_an_outage(server, tmp_path):
    server.daily(1)
    uptime.record_online(server.db, server.now)
    server.restart()
    restored = Server(shutil.copy(server.path, tmp_path / "backup.db"))
    uptime.record_online(restored.db, server.now + 2 * DAY - 11 * HOUR, just_started=True)
    restored.catch_up()
    assert reading.current(restored.db, PLACE, 1, "wordle", 12).length == 1
    restored.db.close()


async def test_a_daily_that_runs_out_in_an_outage_is_no_loss(world, ann):
    await ann.finish_daily()
    await world.skip_to(at("01-11T23:50"))
    board = await ann.slash("wordle daily")
    await world.restart(timedelta(hours=4))
    assert "I was offline, so this is not a loss" in await ann.click(board, "Guess")
    assert await ann.stats() == Stats(1, 1, 0, 1, "100%", "1.00", streak=1, best=1)


async def test_an_outage_does_not_excuse_the_cheat_code(world, ann):
    await ann.finish_daily()
    await world.skip(days=1)
    await ann.slash("wordle daily")
    await ann.click(await ann.guess("xxxxx"), "Use the cheat code")
    await world.restart(timedelta(days=1))
    shown = await ann.stats()
    assert (shown.win_rate, shown.streak) == ("50%", 0)


async def test_a_duel_that_runs_out_in_an_outage_has_no_loser(world, ann, bob):
    post = await duels.begin(ann, bob)
    await ann.win(2)
    await bob.guess(*bob.misses(1))
    await world.restart(timedelta(hours=1))
    assert "The duel has no winner." in post
    assert "It doesn't count." in world.posts()[-1]
    assert world.sql("SELECT * FROM ratings") == []
    assert (await bob.stats()).played == 0


async def test_a_moderator_can_undo_it_for_good(world, mod, ann):
    await ann.finish_daily()
    await world.skip_to(at("01-11T01:00"))
    await world.restart(timedelta(hours=7))
    log = await mod.slash("mod log")
    assert "I forgave daily #11 for everyone, because I was offline" in log
    await mod.click(await mod.click(log, "Undo"), "Yes, undo it")
    await world.restart(timedelta(minutes=5))
    assert world.sql("SELECT * FROM forgiven_days") == []


async def test_a_daily_is_no_loss_if_the_bot_came_back_just_before_its_deadline(world, ann):
    await ann.slash("wordle daily")
    await world.restart(timedelta(hours=14, minutes=50))
    await world.skip(minutes=10)
    assert await ann.stats() == Stats()


async def test_a_host_that_sleeps_each_night_still_notices_an_idle_server(world, card, ann):
    await ann.finish_daily()
    for day in range(13, 22):
        await world.skip_to(at(f"01-{day - 2}T00:30"))
        await world.restart(timedelta(hours=7))
    assert len(world.posts()) == 4
