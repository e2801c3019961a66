"""Where imported results appear, and how they are moderated and deleted."""

import json

from tests.harness import Stats
from tests.helpers.result_files import bring, kept, run


async def test_they_appear_only_where_there_are_some(world, admin, ann, bob):
    await ann.finish_daily()
    assert "NYT" not in await ann.slash("leaderboard")
    await bring(admin, (ann, 1, 3))
    assert "NYT Wordle daily points" in await ann.slash("leaderboard")
    assert "### Ann · NYT Wordle" in await ann.pick(await ann.slash("stats"), "NYT Wordle stats")
    assert "NYT Wordle stats" not in str((await bob.slash("stats")).stored.components)
    elsewhere = (await world.invite()).person("Eli")
    assert "NYT" not in await elsewhere.slash("leaderboard")


async def test_they_never_enter_our_rankings(world, admin, ann, bob):
    await bob.finish_daily(6)
    before = (await bob.slash("leaderboard", game="wordle")).text
    await bring(admin, *run(ann, "111111", until=0))
    assert (await bob.slash("leaderboard", game="wordle")).text == before
    assert await ann.stats(game="wordle") == Stats()


async def test_a_result_is_voided_and_restored(world, admin, mod, ann):
    await bring(admin, *run(ann, "315"))
    [(result_id,)] = world.sql("SELECT id FROM reported_results WHERE score = 1")
    listing = await mod.click(await mod.slash("mod player", player=ann), "Self-reported")
    assert f"`{result_id}`" in listing
    assert "🚫 void" in await mod.slash("mod void", game=result_id, reason="Too good")
    await bring(admin, *run(ann, "315"))  # which doesn't bring it back
    assert await ann.stats(game="nyt") == Stats(2, 2, 0, 0, "100%", "4.00", streak=1, best=1)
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
    result = {"game": "nyt", "date": "2026-01-09", "score": 4, "hard": True, "voided": False}
    exported = place["self_reported"]
    assert (exported["results"], exported["carried_streak"]) == ([result], 1)
    await ann.delete_data()
    assert kept(world) == {(bob.id, 1, 5)}
    assert await ann.stats(game="wordle") == Stats()
