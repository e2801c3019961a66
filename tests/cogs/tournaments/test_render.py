from tests.helpers.tournaments import overview, rows_of


async def test_the_card_says_that_a_place_is_shared(world, card, admin):
    await admin.slash("admin tournament", name="Cup")
    await world.skip(days=1)
    await world.crowd_wins_daily({f"P{n}": 3 for n in range(12)})
    assert "🥇 P0 and 11 more" in world.posts()[-1]


async def test_the_longest_table_opens_in_german(world, admin, ann):
    await admin.slash("admin tournament", name="W" * 40, days=92, best=1)
    roles = " ".join(str(10**18 + team) for team in range(8))
    world.sql("UPDATE tournaments SET teams = ?", roles)
    await world.skip(days=92)
    await world.crowd_wins_daily({f"{n}" + "_" * 31: 3 for n in range(10)})
    for day in range(11, 102):
        more = (
            "INSERT INTO tournament_days SELECT tournament_id, player_id, ?, place_id, role_id, 14"
        )
        world.sql(f"{more} FROM tournament_players", day)
    listed = await ann.click(await ann.slash("leaderboard"), "Tournaments")
    world.bot.locales[ann.id] = "de"
    assert "~~14~~" in await ann.click(await ann.click(listed, "Table"), "Ganze Tabelle")


async def test_a_table_opens_on_its_top_and_the_readers_neighbours(world, admin, ann):
    await admin.slash("admin tournament", name="Cup")
    await world.skip(days=1)
    await world.crowd_wins_daily({"Al": 1, "Bo": 1, "Cy": 2, "Di": 2, "Ed": 3, "Flo": 5, "Gus": 6})
    await ann.finish_daily(4)
    shown = await overview(ann)
    assert shown.lines[2] == "You're **#6** with 3 points."
    assert list(rows_of(shown)) == ["Al", "Bo", "Cy", "Ed", "Ann", "Flo"]
    assert len(rows_of(await ann.click(shown, "Full table"))) == 8
