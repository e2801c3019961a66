"""Reported results as a game of their own: figures, streaks, moderation and privacy."""

import json

from bot.services.standings import leaderboards
from bot.services.standings.leaderboards import Query
from bot.storage.history import nyt
from tests.harness import Stats
from tests.history.brought import TODAY, bring, kept, run


async def test_they_appear_only_where_there_are_some(world, admin, ann, bob):
    await ann.finish_daily()
    assert "NYT" not in await ann.slash("leaderboard")
    await bring(admin, (ann, 1, 3))
    assert "NYT Wordle daily points" in await ann.slash("leaderboard")
    assert "NYT Wordle stats" in (await ann.slash("stats")).buttons
    assert "NYT Wordle stats" not in (await bob.slash("stats")).buttons
    elsewhere = (await world.invite()).person("Eli")
    assert "NYT" not in await elsewhere.slash("leaderboard")


async def test_stats_have_an_average_streaks_and_a_chart(world, admin, ann):
    await bring(admin, *run(ann, "234X35"), (ann, 8, 1))
    shown = await ann.slash("stats")
    assert "Ann · NYT Wordle" in shown
    assert Stats.read(shown) == Stats(7, 6, 0, 7, "86%", "3.00", streak=2, best=3)
    assert shown.file.startswith(b"\x89PNG")
    await world.skip(days=1)
    assert (await ann.stats(game="nyt")).streaks == (0, 3)


async def test_a_players_figures_take_no_longer_among_many_results(world, admin, ann, bob):
    def effort(db):
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        nyt.recount(db, world.server.id, ann.id)
        nyt.guess_counts(db, world.server.id, ann.id)
        db.set_progress_handler(None, 1)
        return len(steps)

    await bring(admin, *run(ann, "345"))
    alone = await world.bot.db.write(effort)
    await bring(admin, *run(bob, "4" * 500))
    assert await world.bot.db.write(effort) < 2 * alone


async def test_boards_rank_points_streaks_and_averages(world, admin, ann, bob):
    await bring(admin, *run(ann, "444X4"), *run(bob, "22"), (bob, 20, 2))

    async def board(name, **options):
        shown = await ann.slash("leaderboard", game="nyt", board=name, **options)
        return [line.split(" ", 1)[1] for line in shown.lines if "** · " in line]

    assert await board("daily") == ["**Bob** · 15 points", "**Ann** · 12 points"]
    assert await board("daily", period="month") == ["**Ann** · 12 points", "**Bob** · 10 points"]
    assert await board("streak") == ["**Bob** · 2 days", "**Ann** · 1 day"]
    assert await board("streak", period="all") == ["**Ann** · 3 days", "**Bob** · 2 days"]
    assert await board("practice") == ["**Ann** · 4.60 avg", "**Bob** · 2.00 avg (3/5 games)"]


async def test_weeks_and_months_are_the_calendars(world, admin, ann):
    """Today is Saturday 10 January, and there is a result for each of the 500 days before it."""
    await bring(admin, *run(ann, "6" * 500))
    points = {"week": 5, "last week": 7, "month": 9, "last month": 31}
    for period, expected in points.items():
        query = Query("nyt", "daily", period)
        board = await world.bot.db.read(leaderboards.ranking, world.caller(ann.id, "Ann"), query)
        assert board.own.standing.figure == expected


async def test_a_months_board_takes_no_longer_than_a_days(world, admin, ann):
    def effort(db, period):
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        leaderboards.ranking(db, world.caller(ann.id, "Ann"), Query("nyt", "daily", period))
        db.set_progress_handler(None, 1)
        return len(steps)

    await bring(admin, *run(ann, "4" * 60, until=0))
    read = world.bot.db.read
    assert await read(effort, "last month") < 1.2 * await read(effort, "today")


async def test_they_never_enter_our_rankings(world, admin, ann, bob):
    await bob.finish_daily(6)
    before = (await bob.slash("leaderboard", game="wordle")).text
    await bring(admin, *run(ann, "111111", until=0))
    assert (await bob.slash("leaderboard", game="wordle")).text == before
    assert await ann.stats(game="wordle") == Stats()


async def test_they_dont_hide_that_our_boards_are_empty(world, admin, ann):
    await bring(admin, (ann, 1, 3))
    assert "No ranked results yet" in await ann.slash("leaderboard")
    assert "No ranked results yet" not in await ann.slash("leaderboard", game="nyt")


async def test_live_streaks_are_carried_over_once(world, admin, ann, bob, cat):
    await cat.finish_daily()
    rows = [*run(ann, "X345"), *run(bob, "345", until=2), *run(cat, "345", until=0)]
    receipt = await bring(admin, *rows)
    stale = await admin.slash("admin import")
    await admin.click(receipt, "Carry over")
    streaks = [(await each.stats(game="wordle")).streak for each in (ann, bob, cat)]
    assert streaks == [3, 0, 3]  # Cat's win today counts once
    await ann.finish_daily()
    assert (await ann.stats(game="wordle")).streaks == (4, 4)
    assert "only once" in await admin.click(stale, "Carry streaks over")
    assert "Carry over" not in (await bring(admin, (bob, 1, 3))).buttons


async def test_carrying_is_offered_only_on_the_day_and_for_a_live_streak(world, admin, ann):
    assert "Carry over" not in (await bring(admin, *run(ann, "34", until=2))).buttons
    receipt = await bring(admin, *run(ann, "34", until=0))
    await world.skip(days=1)
    assert "only on the day" in await admin.click(receipt, "Carry over")


async def test_undoing_an_import_takes_its_streaks_back(world, admin, ann, bob):
    done = await admin.click(await bring(admin, *run(ann, "345"), *run(bob, "34")), "Carry over")
    await ann.finish_daily()
    await admin.click(await admin.click(await admin.click(done, "Imports"), "Undo"), "Yes, undo it")
    assert (await ann.stats(game="wordle")).streaks == (1, 1)
    assert (await bob.stats(game="wordle")).streaks == (0, 0)
    assert "Ann · 1 day" in await ann.slash("leaderboard", period="all")
    assert "Carry over" in (await bring(admin, *run(ann, "34"))).buttons


async def test_a_result_is_voided_and_restored(world, admin, mod, ann):
    await bring(admin, *run(ann, "315"))
    [(result_id,)] = world.sql("SELECT id FROM nyt_results WHERE guesses = 1")
    listing = await mod.click(await mod.slash("mod player", player=ann), "NYT results")
    assert f"`{result_id}`" in listing
    assert "🚫 void" in await mod.slash("mod void", game=result_id, reason="Too good")
    await bring(admin, *run(ann, "315"))  # which doesn't bring it back
    assert await ann.stats(game="nyt") == Stats(2, 2, 0, 2, "100%", "4.00", streak=1, best=1)
    assert "6 points" in await ann.slash("leaderboard", game="nyt", period="week")
    stranger = (await world.invite()).person("Max", manage_messages=True)
    assert "has no game" in await stranger.slash("mod void", game=result_id, undo=True)
    await mod.click(await mod.click(await mod.slash("mod log"), "Undo"), "Yes, restore it")
    assert (await ann.stats(game="nyt")).streaks == (3, 3)


async def test_an_excluded_player_is_off_these_boards_too(world, admin, mod, ann, bob):
    await bring(admin, (ann, 1, 1), (bob, 1, 5))
    await mod.slash("mod exclude", player=ann)
    for period in ("all", "week"):
        shown = await bob.slash("leaderboard", game="nyt", period=period)
        assert shown.text.count("Bob") == 3
        assert "#2" not in shown
        assert "🥈" not in shown


async def test_mydata_hands_them_over_and_deletes_them(world, admin, ann, bob):
    await admin.click(await bring(admin, (ann, 1, "4*"), (bob, 1, 5)), "Carry over")
    [place] = json.loads((await ann.slash("mydata export")).file)["places"]
    result = {"puzzle": TODAY - 1, "guesses": 4, "hard": True, "voided": False}
    assert (place["nyt"]["results"], place["nyt"]["carried_streak"]) == ([result], 1)
    await ann.delete_data()
    assert kept(world) == {(bob.id, 1, 5)}
    assert await ann.stats(game="wordle") == Stats()
