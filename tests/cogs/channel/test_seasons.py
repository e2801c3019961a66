"""When a season begins, and that its final table stays right."""

from tests.helpers.dailies import at


async def start_season(admin):
    return await admin.click(await admin.slash("admin season"), "Start season 2")


async def test_no_day_is_split_between_two_seasons(world, admin, ann, bob, cat):
    await ann.finish_daily()
    earlier = await admin.slash("admin season")
    assert "Season 2 starts with the next puzzle" in await start_season(admin)
    assert "starts with the next puzzle already" in await admin.click(earlier, "Start season 2")
    await bob.finish_daily()
    await cat.slash("wordle daily")
    assert "season 1" in await ann.slash("leaderboard")
    await world.skip_to(at("01-11T01:00"))
    await cat.win()
    await ann.finish_daily()
    assert world.sql("SELECT number, season FROM games") == [(10, 1)] * 3 + [(11, 2)]


async def test_voiding_corrects_the_final_table(world, card, admin, mod, ann, bob):
    await ann.finish_daily(1)
    await bob.finish_daily(2)
    await start_season(admin)
    await world.skip(days=1)
    await world.skip(days=60)
    [final] = [post for post in world.posts() if "Season 1 is over" in post]
    await mod.slash("mod void", game=ann.game_id)
    assert final.lines[1:3] == ["**Wordle**", "🥇 Bob · 5 points"]
