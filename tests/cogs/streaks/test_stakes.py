"""What ends a streak says so first, and is named afterwards."""

from datetime import timedelta

import pytest

from tests.helpers.dailies import at, win_days
from tests.helpers.tournaments import schedule

WARNING = "ends your 2-day streak"
ENDED = "Your 2-day streak has ended."


@pytest.fixture
async def board(ann):
    await win_days(ann, 2)
    return await ann.slash("wordle daily")


async def test_giving_up(ann, board):
    question = await ann.slash("giveup")
    assert WARNING in question
    assert ENDED in await ann.click(question, "Yes, give up")


async def test_the_cheat_code(ann, board):
    question = await ann.guess("xxxxx")
    assert WARNING in question
    assert ann.secret not in question.text.lower()
    assert "Secret Word is" in await ann.click(question, "Use the cheat code")
    assert ENDED in await ann.guess(ann.secret)


async def test_running_out_of_time(world, ann, board):
    assert WARNING in await ann.guess(*ann.misses(5))
    await world.skip(days=1)
    assert ENDED in await ann.slash("play")
    await ann.slash("wordle daily")
    assert ENDED in await ann.win()


async def test_missing_a_day(world, ann):
    await win_days(ann, 2)
    await world.skip(days=1)
    assert ENDED in await ann.slash("play")
    await ann.slash("wordle daily")
    assert ENDED in await ann.win()


async def test_only_opening_a_daily_is_a_missed_day(world, ann):
    await win_days(ann, 7)
    await ann.slash("wordle daily")
    await world.skip(days=1)
    await ann.slash("wordle daily")
    assert "a freeze saved your streak" in await ann.win()
    shown = await ann.stats()
    assert (shown.played, shown.win_rate, shown.streak) == (8, "100%", 8)


async def test_winning_today_and_then_yesterday(world, ann):
    await win_days(ann, 7)
    yesterday = await ann.slash("wordle daily")
    word = ann.secret
    await world.skip_to(at("01-18T00:26"))
    await ann.slash("wordle daily")
    today = await ann.win()
    assert "freeze saved" not in today
    assert "🔥 8-day streak" in today
    assert "🔥 9-day streak" in await ann.guess_by_button(yesterday, word)


async def test_a_short_restart_across_the_deadline_rescues_nothing(world, ann, board):
    await ann.guess(*ann.misses(5))
    await world.skip_to(at("01-13T02:59:50"))
    await world.restart(timedelta(seconds=20))
    assert (await ann.stats()).streak == 0


async def test_a_host_that_sleeps_every_night_forgives_only_what_is_unusual(world, ann):
    await ann.finish_daily()
    for day in range(11, 17):
        await world.skip_to(at(f"01-{day}T00:30"))
        await world.restart(timedelta(hours=15 if day == 16 else 8))
    assert world.sql("SELECT day FROM forgiven_days") == [(11,), (12,), (16,)]


async def test_a_plan_forgives_only_its_own_daily(world, admin):
    for mode in ("wordle", "cinco"):
        await admin.finish_daily(mode=mode)
    await schedule(admin, "2026-01-11,ghost")
    await world.skip(days=2)
    assert [(await admin.stats(game=game)).streak for game in ("wordle", "cinco")] == [1, 0]


async def test_a_daily_that_stops_counting_keeps_no_freezes(world, ann, mod):
    await win_days(ann, 7)
    await ann.slash("wordle daily")
    await ann.guess(*ann.misses(1))
    await world.skip(days=1)
    days = await mod.click(await mod.slash("mod leaderboard"), "Forgive a day")
    await mod.click(await mod.pick(days, "#17 · Jan 17, 2026"), "Yes, forgive it")
    assert world.sql("SELECT freezes FROM games WHERE number = 17") == [(0,)]
    assert (await ann.stats()).streak == 7


async def test_a_small_list_ranks_no_daily_and_ends_no_streak(world, ann, admin):
    await ann.finish_daily()
    await admin.upload_words(("words.txt", b"ghost"))
    await world.skip(days=1)
    assert "fewer than 200 secret words" in await admin.slash("wordle daily")
    assert "⭐" not in await admin.guess("ghost")
    await ann.finish_daily()
    await world.skip(days=1)
    assert (await ann.stats()).streak == 1
