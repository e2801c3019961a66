"""One of everything that is installed. `test_features.py` runs it with a feature taken out."""

from bot.cogs import FEATURES


async def test_everything_that_is_installed_plays(world, ann, bob, admin, mod, card):
    await ann.slash("cinco start")
    assert "You got it in 2 guesses" in await ann.win(2)
    await ann.click(card, "Play Wordle")
    assert "1-day streak" in await ann.win(3)
    assert "Ann" in card
    await ann.slash("duel", opponent=bob)
    await bob.click(world.posts()[-1], "Accept")
    assert "You got it" in await bob.win()

    assert ("Remind me" in card.buttons) == ("reminders" in FEATURES)
    others = await ann.click(await ann.slash("play"), "With others")
    for feature, title in {
        "races": "Race",
        "nonstop": "Nonstop",
        "tournaments": "Tournaments",
    }.items():
        assert (f"**{title}**" in others) == (feature in FEATURES)
    if "tournaments" in FEATURES:
        assert "is created" in await admin.slash("admin tournament", name="Cup")
    if "races" in FEATURES:
        room = world.server.create_text_channel("races")
        await ann.at(room).click(await ann.at(room).slash("race"), "Start")
        assert "You got it" in await ann.at(room).win()
    if "nonstop" in FEATURES:
        room = world.server.create_text_channel("nonstop")
        await admin.slash("admin nonstop", channel=room)
        assert "Bob got it" in await bob.at(room).win()

    assert "Ann" in await mod.slash("mod leaderboard")
    assert "Status" in await admin.slash("admin status")
    assert "Time zone" in await admin.slash("admin settings")
    assert (await ann.stats(game="wordle")).streak == 1
    await ann.delete_data()
    assert "Ann" not in card
