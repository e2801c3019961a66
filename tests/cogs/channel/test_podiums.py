"""The podiums of weeks, months and seasons."""

from datetime import timedelta


async def pass_days(world, count):
    for _ in range(count):
        await world.skip(days=1)


class TestPodiums:
    async def test_ties_share_a_place(self, world, card):
        await world.crowd_wins_daily({"Ann": 2, "Bob": 2, "Cat": 3, "Dee": 4})
        await pass_days(world, 2)
        monday = world.posts()[-1]
        assert "**🏆 Last week's podium**\n🥇 Ann, Bob · Wordle" in monday
        more = await world.person("Eve").click(monday, "More")
        assert "**Wordle**\n🥇 Ann, Bob · 5 points\n🥉 Cat · 4 points" in more

    async def test_the_first_of_the_month_has_last_months_once(self, world, card, ann):
        await ann.finish_daily(3)
        await world.skip(days=22)
        assert "**🏆 The podium for January**\n🥇 Ann · Wordle" in world.posts()[-1]
        await world.skip(days=1)
        await ann.finish_daily()
        assert world.posts()[-1].lines[0] == "## Daily #33"
        assert "podium" not in world.posts()[-1]

    async def test_voiding_corrects_one_that_is_posted(self, world, card, ann, bob, mod):
        await ann.finish_daily(1)
        await bob.finish_daily(2)
        await pass_days(world, 2)
        await mod.slash("mod void", game=ann.game_id)
        assert "podium**\n🥇 Bob · Wordle" in world.posts()[-1]

    async def test_voiding_corrects_one_that_came_late(self, world, card, ann, bob, mod):
        await ann.finish_daily(1)
        await bob.finish_daily(2)
        await pass_days(world, 1)
        await world.restart(downtime=timedelta(days=2))  # so Tuesday's card is the week's first
        await mod.slash("mod void", game=ann.game_id)
        assert "podium**\n🥇 Bob · Wordle" in world.posts()[-1]

    async def test_a_season_ends_with_its_final_table(self, world, card, ann, admin):
        await world.crowd_wins_daily({"Al": 1, "Bo": 2, "Cy": 2, "Di": 6})
        await admin.click(await admin.slash("admin season"), "Start season 2")
        await pass_days(world, 1)
        [table] = [post for post in world.posts() if "is over" in post]
        assert table.lines[:5] == [
            "### 🏁 Season 1 is over",
            "**Wordle**",
            "🥇 Al · 6 points",
            "🥈 Bo, Cy · 5 points",
            "`#4` Di · 1 point",
        ]
        full = await ann.click(table, "All results")
        assert full.private
        assert "-# Season 1\n🥇 **Al** · 6 points" in full
        await admin.click(await admin.slash("admin season"), "Start season 3")
        await pass_days(world, 1)
        assert sum("is over" in post for post in world.posts()) == 1
