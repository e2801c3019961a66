"""How imported streaks are carried over."""

from tests.helpers.chat_exports import as_json, exported_recap
from tests.helpers.result_files import bring, run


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


async def test_the_groups_streak_is_carried_over_from_the_apps_recaps(world, card, admin, ann):
    recap = exported_recap(f"👑 3/6: <@{ann.id}>") | {"timestamp": "2026-01-10T07:00:00+00:00"}
    preview = await admin.slash("admin import", file=("chat.json", as_json(recap).encode()))
    receipt = await admin.click(preview, "Import")
    assert "The server keeps its 23-day streak too." in receipt
    done = await admin.click(receipt, "Carry over")
    assert "23-day streak" in card
    await ann.finish_daily()
    assert "24-day streak" in card
    await admin.click(await admin.click(await admin.click(done, "Imports"), "Undo"), "Yes, undo it")
    assert "🔥 1-day streak" in card
