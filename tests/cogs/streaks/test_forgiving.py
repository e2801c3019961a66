"""How moderators forgive a day."""

import pytest

from bot.cogs.play.service import dailies
from bot.cogs.streaks.service import forgiving, reading
from tests.helpers.service_server import PLACE

DAY_11 = "#11 · Jan 11, 2026 · not played"


@pytest.fixture
async def broken(world, card, ann, bob):
    """Ann and Bob won on days 10 and 12, and nobody played in between."""
    for days in (2, 0):
        await ann.finish_daily()
        await bob.finish_daily()
        await world.skip(days=days)


def todays_card(world):
    return next(post for post in world.posts() if "## Daily #12" in post)


async def streaks(*people):
    return [(await each.stats(game="wordle")).streak for each in people]


@pytest.mark.usefixtures("broken")
async def test_a_day_is_forgiven_for_everyone_and_undone_from_the_log(world, mod, ann, bob):
    days = await mod.click(await mod.slash("mod leaderboard"), "Forgive a day")
    question = await mod.pick(days, DAY_11)
    assert await streaks(ann, bob) == [1, 1]
    await mod.submit(await mod.open_form(question, "Add a reason"), reason="Power cut")
    await mod.click(question, "Yes, forgive it")
    assert await streaks(ann, bob) == [2, 2]
    assert "2-day streak" in todays_card(world)
    assert "Daily #11 is forgiven" in todays_card(world)

    log = await mod.slash("mod log")
    assert "forgave daily #11 for everyone" in log
    assert "Power cut" in log
    await mod.click(await mod.click(log, "Undo"), "Yes, undo it")
    assert await streaks(ann, bob) == [1, 1]
    assert "stopped forgiving daily #11" in await mod.slash("mod log")


@pytest.mark.usefixtures("broken")
async def test_a_day_is_forgiven_for_one_player(world, mod, ann, bob):
    days = await mod.click(await mod.slash("mod player", player=ann), "Forgive a day")
    done = await mod.click(await mod.pick(days, DAY_11), "Yes, forgive it")
    assert "Wordle · 🔥 2-day streak" in done
    assert await streaks(ann, bob) == [2, 1]
    assert "2-day streak" not in todays_card(world)
    assert "Wordle · 🔥 1-day streak" in await mod.click(done, "Undo")


async def test_earlier_days_are_a_page_away(world, mod):
    await world.skip(days=30)
    days = await mod.click(await mod.slash("mod leaderboard"), "Forgive a day")
    assert "Forgive daily #11" in await mod.pick(await mod.click(days, "Earlier days"), DAY_11)


def test_forgiving_mends_a_long_streak_that_a_timed_out_daily_broke(server):
    for day in range(10, 90):
        server.go_to(day)
        server.catch_up()
        dailies.start(server.db, server.caller(1), "wordle") if day == 12 else server.daily(1)
    assert reading.current(server.db, PLACE, 1, "wordle", 89).length == 77
    assert forgiving.forgive(server.db, server.caller(), 1, 12, None, undo=False).recounting
    server.catch_up()
    assert reading.current(server.db, PLACE, 1, "wordle", 89).length == 79


def test_a_large_server_is_recounted_in_steps(server):
    for day in (10, 12):
        server.go_to(day)
        for player in range(1, 101):
            server.daily(player)
    server.catch_up()
    forgiving.forgive(server.db, server.caller(), forgiving.EVERYONE, 11, None, undo=False)
    assert server.catch_up() > 3
    assert server.sql("SELECT DISTINCT streak FROM streaks") == [(2,)]


def test_an_undo_restores_the_stored_streak_of_a_player_who_had_lost_it_already(server):
    server.daily(1)
    server.go_to(14)
    dailies.start(server.db, server.caller(1), "wordle")
    server.go_to(17)
    server.catch_up()
    before = server.sql("SELECT * FROM streaks")
    for undo in (False, True):
        forgiving.forgive(server.db, server.caller(2), forgiving.EVERYONE, 14, None, undo=undo)
        server.catch_up()
    assert server.sql("SELECT * FROM streaks") == before
