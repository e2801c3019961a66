async def test_the_last_screen_names_who_is_just_ahead(world, ann):
    await world.crowd_wins_daily({"Far": 1, "Near": 3, "Behind": 6})
    await ann.slash("wordle daily")
    assert "This week, **Near** is 2 points ahead." in await ann.win(5)


async def test_another_players_stats_have_the_head_to_head(world, ann, bob):
    for own, theirs in ((2, 3), (4, 4), (None, 6), (3, 5)):
        await ann.finish_daily(own)
        await bob.finish_daily(theirs)
        await world.skip(days=1)
    await ann.finish_daily(1)
    assert "**2** won, 1 drawn, **1** lost" in await ann.slash("stats", player=bob)
    assert "⚔️" not in await ann.slash("stats")
    form = await ann.slash("leaderboard", board="form")
    assert "**Ann** · +0.50 (4 of 7 games)" in form
    assert "The last four weeks" in form
