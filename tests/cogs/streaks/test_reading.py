"""What players are told about their streaks and freezes."""

import pytest

from tests.helpers.dailies import win_daily, win_days


async def test_the_seventh_win_earns_a_freeze_and_a_missed_day_spends_it(world, ann):
    await win_days(ann, 6)
    seventh = await win_daily(ann)
    assert "🔥 7-day streak" in seventh
    assert "You earned a freeze!" in seventh
    assert "New badge" in seventh
    assert "❄️ 1 freeze" in await ann.slash("stats")
    assert "❄️ 1 freeze" in await ann.slash("play")
    await world.skip(days=2)
    assert "❄️" not in await ann.slash("stats")
    saved = await win_daily(ann)
    assert "🔥 8-day streak" in saved
    assert "You missed a day, and a freeze saved your streak." in saved


async def test_a_player_is_told_when_their_freezes_ran_out(world, ann):
    await win_days(ann, 7)
    await world.skip(days=2)
    assert "so this is a new streak" in await win_daily(ann)


@pytest.mark.parametrize(
    ("days", "forgiven", "expected"),
    [
        (6, False, "Play today to keep your **6-day** Wordle streak."),
        (7, False, "If you miss today, a freeze will save your **7-day** Wordle streak."),
        (2, True, "Your **2-day** Wordle streak is safe today"),
    ],
)
async def test_a_reminder_says_what_is_at_stake(world, ann, days, forgiven, expected):
    await win_days(ann, days)
    if forgiven:
        world.sql("INSERT INTO forgiven_days VALUES (?, 0, 12, '', 'outage')", world.server.id)
    await ann.slash("remind")
    await world.skip(hours=6)
    assert expected in ann.dms[-1]


async def test_the_question_before_a_void_allows_for_freezes(world, mod, ann):
    await win_days(ann, 7)
    [(first,)] = world.sql("SELECT min(id) FROM games")
    await world.skip(days=1)
    await ann.finish_daily()
    games = await mod.click(await mod.slash("mod player", player=ann), "Next")
    assert "Their streak goes from 8 to 1." in await mod.click_id(games, f"mod-void?:{first}:1:0")


async def test_a_reminder_promises_no_freeze_for_an_unfinished_daily(world, ann):
    await win_days(ann, 7)
    await ann.slash("remind")
    await ann.slash("wordle daily")
    await ann.guess(*ann.misses(1))
    await world.skip(hours=6)
    assert "Finish today's game to keep your **7-day** Wordle streak." in ann.dms[-1]
