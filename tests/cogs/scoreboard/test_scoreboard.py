"""Games that are played elsewhere, on the card, the leaderboards and in tournaments."""

import pytest

from tests.helpers.chat import edit, say
from tests.helpers.shares import connections, strands, wordle


@pytest.fixture
async def played(world, card, recording, ann, bob, cat):
    await say(ann, f"{connections(0, 0)}\n{strands(0, 2)}\n{wordle(0, 4)}")
    await say(bob, f"{connections(0, 1)}\n{strands(0, 0)}")
    await say(cat, connections(0, 4))


async def test_the_card_leads_to_the_days_scoreboard(world, played, card, ann):
    assert "📋 6 results: Connections, Strands and 1 more" in card
    assert (await ann.click(card, "Scoreboard")).plain_lines[2:] == [
        "Connections", "🥇 Ann · 0 mistakes", "🥈 Bob · 1 mistake", "– Cat · lost",
        "Strands", "🥇 Bob · 0 hints", "🥈 Ann · 2 hints",
        "NYT Wordle", "🥇 Ann · 4/6",
    ]  # fmt: skip


async def all_round(person):
    shown = await person.slash("leaderboard", game="all-round", board="daily")
    return [
        line for line in shown.plain_lines if line.endswith(("point", "points")) and "·" in line
    ]


async def test_all_round_follows_voids_exclusions_and_deletions(world, played, ann, bob, cat, mod):
    assert await all_round(ann) == ["🥇 Ann · 6 points", "🥈 Bob · 5 points", "– Cat · 0 points"]
    query = "SELECT id FROM reported_results WHERE player_id = ? AND game = 'connections'"
    await mod.slash("mod void", game=world.sql(query, ann.id)[0][0])
    assert await all_round(ann) == ["🥇 Bob · 6 points", "🥈 Ann · 3 points", "– Cat · 0 points"]
    await bob.delete_data()
    assert await all_round(ann) == ["🥇 Ann · 2 points", "– Cat · 0 points"]
    await mod.slash("mod exclude", player=ann)
    assert await all_round(cat) == ["– Cat · 0 points"]


async def test_each_game_has_stats_and_leaderboards(played, ann, bob, mod):
    assert "1 × Win" in (await ann.slash("stats", game="connections")).alt_text
    averages = await bob.slash("leaderboard", game="strands", board="practice")
    assert "**Bob** · 0.00 hints" in averages
    assert "self-reported" in averages
    assert "Ann" in await mod.slash("mod leaderboard", game="connections")
    assert '"game": "strands"' in (await ann.slash("mydata export")).file.decode()
    with pytest.raises(ValueError, match="not enough values"):
        await bob.pick(averages, "Bandle")


async def test_mondays_podiums_have_the_all_round(world, played):
    await world.skip(days=2)
    assert "🥇 Ann · All-round" in world.posts()[-1]


async def test_a_game_that_is_off_is_passed_over_and_counted(world, played, card, admin, cat):
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    shown = await admin.submit(await admin.open_form(shown, "Games"), games=["nyt", "strands"])
    assert await say(cat, connections(-1, 0)) == ""
    assert await say(cat, strands(5, 0)) == "❓"
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    assert "**Passed over** Connections 1, Strands 1" in shown
    assert "Connections" not in card


async def test_a_tournament_on_connections(world, card, recording, admin, ann, bob):
    await admin.slash("admin tournament", name="Cup", days=2, best=2, game="connections")
    for day, mistakes in ((1, (0, 1)), (2, (2, 2))):
        await world.skip(days=1)
        for person, made in zip((ann, bob), mistakes, strict=True):
            await say(person, connections(day, made))
    assert "Just post your Connections results" in await ann.click_more(world.posts()[-1], "🏆 Cup")
    await world.skip(days=1)
    [final] = [post for post in world.posts() if "Cup is over" in post]
    assert final.plain_lines[1:] == ["Ann wins!", "🥇 Ann · 6 points", "🥈 Bob · 5 points"]


async def test_an_edit_keeps_the_result_of_a_game_that_is_off(world, recording, admin, ann):
    sent = await ann.actor.send(ann.channel, connections(0, 1))
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    await admin.submit(await admin.open_form(shown, "Games"), games=["nyt"])
    await edit(ann, sent, f"{connections(0, 1)}\nPhew")
    assert world.sql("SELECT game, score FROM reported_results") == [("connections", 1)]


async def test_stats_offers_each_game_but_not_the_all_round(world):
    offered = world.bot.tree.get_command("stats").get_parameter("game").choices
    assert {"connections", "all-round"} & {each.value for each in offered} == {"connections"}
