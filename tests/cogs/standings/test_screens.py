"""What the leaderboards' screens say."""

from tests.helpers import duels
from tests.helpers.result_files import bring, run


async def test_losing_earns_no_first_place(ann, bob):
    await duels.begin(ann, bob)
    await bob.click(await bob.slash("giveup"), "Yes, give up")
    await ann.win()
    await bob.finish_daily(None)
    assert "Bob" not in await ann.slash("leaderboard")
    for ladder in ("daily", "duel"):
        shown = await bob.slash("leaderboard", game="wordle", board=ladder)
        assert "#1" not in shown
        assert "🥇" not in shown


async def test_a_public_leaderboard_names_the_player_who_asked(world, ann):
    await world.crowd_wins_daily({f"Player {number}": 2 for number in range(3)})
    await ann.finish_daily(5)
    for options in ({}, {"game": "wordle", "board": "daily"}):
        shown = await ann.slash("leaderboard", **options)
        assert "Ann is **#4** with 2 points." in shown
        assert "You are" not in shown


async def test_the_overview_is_short_and_counts_a_tie_that_it_cuts_off(world, ann):
    for mode in ("wordle", "cinco"):
        await world.crowd_wins_daily({f"Player {number}": 3 for number in range(8)}, mode)
    overview = await ann.slash("leaderboard")
    assert "and 5 more with that score" in overview
    assert len(overview.lines) <= 30


async def test_the_overview_leads_to_the_main_menu(ann):
    overview = await ann.slash("leaderboard")
    assert "Today's puzzles" in await ann.click(overview, "Main menu")


async def test_the_period_menu_agrees_with_the_reported_results_leaderboard(admin, ann):
    await bring(admin, *run(ann, "34"))
    shown = await ann.slash("leaderboard", game="nyt")
    assert "Ann" in shown
    assert "all time" in shown
    assert "All time" in shown.chosen


async def test_all_results_leads_on(world, card, ann):
    await world.crowd_wins_daily({f"Player {number}": 3 for number in range(40)})
    await ann.finish_daily()
    results = await ann.click(await ann.click_more(card, "See boards"), "All results")
    assert "Player 0" in results
    assert {"See boards", "Main menu"} <= set(results.buttons)
    assert "Today's puzzles" in await ann.click(results, "Main menu")


async def test_an_import_has_one_table_in_the_overview_until_it_is_old(world, admin, ann):
    await bring(admin, *run(ann, "34"))
    overview = await ann.slash("leaderboard")
    assert overview.text.count("Ann") == 1
    assert "No ranked results" not in overview
    await world.skip(days=60)
    assert (await ann.slash("leaderboard")).lines[1:] == ["There are no recent results."]
