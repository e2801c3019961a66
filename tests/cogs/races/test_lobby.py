"""Opening, joining, starting and ending a race."""

import csv
import io

import pytest

from bot.cogs.races.service import lobby
from tests.helpers.races import next_post, open_race, start_race


@pytest.mark.parametrize(("game", "each"), [("wordle", "2 minutes"), ("cinco", "4 minutes")])
async def test_the_usual_race(ann, game, each):
    post = await open_race(ann, game=game)
    assert f"5 rounds · {each} each" in post
    assert "**1 player**\nAnn" in post
    assert list(post.buttons) == ["Join", "Start", "Two teams", "Cancel"]


async def test_only_the_starter_or_a_moderator_controls_it(world, ann, bob, mod):
    post = await open_race(ann, bob)
    for label in ("Start", "Two teams", "Cancel"):
        assert f"Only <@{ann.id}> or a moderator" in await bob.click(post, label)
    await mod.click(post, "Start")
    await mod.click(await mod.click(world.posts()[-1], "End the race"), "Yes, end it")
    assert "It ended after 0 of 5 rounds." in world.posts()[-1]
    assert "closed a Wordle game" in await mod.slash("mod log")
    await world.skip(minutes=1)
    assert len(world.posts()) == 3


async def test_a_channel_has_one_race_and_another_channel_its_own(world, ann, bob, cat):
    post = await open_race(ann)
    assert "This channel has a race already." in await bob.slash("race", game="cinco")
    assert "Ann\nBob" in post
    assert "**1 player**\nCat" in await open_race(cat.at(world.server.create_text_channel("other")))


async def test_a_lobby_lapses_after_a_quarter_of_an_hour(world, ann):
    post = await open_race(ann)
    await world.skip(minutes=15)
    assert "Nobody started this race in time." in post
    await ann.click(post, "New race")
    assert "Join" in world.posts()[-1].buttons


async def test_the_201st_player_is_told_that_it_is_full(world, ann, bob):
    post = await open_race(ann, rounds=1)
    [(race_id,)] = world.sql("SELECT id FROM races")
    await world.write(
        lambda db: [lobby.join(db, world.caller(n, f"{n:032}"), race_id) for n in range(1, 200)]
    )
    assert "This race is full." in await bob.click(post, "Join")
    assert "**200 players**" in post
    await ann.click(post, "Start")
    await ann.win()
    await world.skip(minutes=2)
    places = await bob.click(await next_post(world), "All places")
    assert "`#40`" in await bob.click(places, "Next")


async def test_teams_are_compared_by_their_average(world, ann, bob, cat):
    post = await open_race(ann, bob, rounds=1)
    await ann.click(post, "Two teams")
    await cat.click(post, "Join")
    teams = dict(world.sql("SELECT player_id, team FROM racers"))
    await ann.click(post, "Start")
    for racer, guesses in [
        (cat, 3),
        (ann, 2 + 2 * (teams[ann.id] == 0)),
        (bob, 2 + 2 * (teams[bob.id] == 0)),
    ]:
        await racer.win(guesses)
    podium = await next_post(world)
    assert podium.lines[1:4] == [
        "## 🔵 Blue team wins!",
        "**🔵 Blue team** · 5.0 points",
        "**🔴 Red team** · 3.5 points",
    ]


async def finish_a_team_race(world, starter, *others):
    post = await open_race(starter, *others, rounds=1)
    await starter.click(post, "Two teams")
    await starter.click(post, "Start")
    for racer in (starter, *others):
        await racer.win()
    return await next_post(world)


def teams_in(world, order):
    query = f"SELECT player_id, team FROM racers WHERE race_id = (SELECT {order}(id) FROM races)"
    return dict(world.sql(query))


async def test_play_again_keeps_the_teams_of_those_who_come_back(world):
    *back, absent = racers = [world.person(f"P{number}") for number in range(5)]
    podium, before = await finish_a_team_race(world, *racers), teams_in(world, "min")
    del before[absent.id]
    starter, *others = sorted(back, key=lambda racer: -before[racer.id])
    await starter.click(podium, "Play again")
    post = world.posts()[-1]
    for racer in others:
        await racer.click(post, "Join")
    assert "Red team" in post
    assert absent.name not in post
    await starter.click(post, "Start")
    assert teams_in(world, "max") == before


async def test_kept_teams_can_be_drawn_anew(world, ann, bob, cat):
    await ann.click(await finish_a_team_race(world, ann, bob, cat), "Play again")
    post = world.posts()[-1]
    await bob.click(post, "Join")
    for label in ("No teams", "Two teams"):
        await ann.click(post, label)
    assert sorted(teams_in(world, "max").values()) == [0, 1]


async def test_one_player_may_race_the_clock_and_play_again(world, ann):
    await start_race(ann, rounds=1, seconds=45, language="es", length=6)
    await ann.guess(ann.secret)
    podium = await next_post(world)
    assert "Ann scored 6 points" in podium
    assert "Races **1** · won 0" in await ann.slash("stats")
    assert "Review ·" in await ann.pick(await ann.click(podium, "My rounds"), "Round 1")
    await ann.click(podium, "Play again")
    assert "(Español, 6 letters) race\n-# 1 round · 45 seconds each" in world.posts()[-1]


@pytest.mark.parametrize("started", [False, True])
async def test_it_goes_on_if_its_starter_deletes_their_data(world, ann, bob, started):
    post = await open_race(ann, bob, rounds=2)
    if started:
        await ann.click(post, "Start")
        await ann.win()
    await ann.delete_data()
    if not started:
        await bob.click(post, "Start")
    for _ in range(2):
        await bob.win()
        await next_post(world)
    assert "Bob scored 12 points" in world.posts()[-1]
    assert not any("Ann" in each for each in world.posts())


async def test_someone_who_leaves_is_not_waited_for_and_keeps_their_points(world, ann, bob):
    await start_race(ann, bob, rounds=2)
    await ann.click(await ann.win(), "Leave the race")
    await bob.win(3)
    await next_post(world)
    await bob.win(6)
    assert "🏆 Ann wins!" in await next_post(world)


async def test_a_class_races_through_its_list_and_the_teacher_gets_the_results(world, admin, ann):
    words = b"word,definition\ncomet,A ball of ice\ngalaxy,Many stars\nmoon,It circles us"
    saved = await admin.upload_words(("space.csv", words), name="Space")
    post, used = await start_race(ann, list="Space", rounds=4), []
    for _ in range(4):
        used.append(ann.secret)
        await ann.guess(ann.secret)
        assert "Meaning: " in post
        post = await next_post(world)
    assert sorted(used[:3]) == ["comet", "galaxy", "moon"]
    assert used[3] != used[2]
    sheet = await admin.click(await admin.click(saved, "Results"), "Every game, as a file")
    rows = csv.DictReader(io.StringIO(sheet.file.decode()))
    assert [(row["kind"], row["secret"]) for row in rows] == [("race round", w) for w in used[::-1]]
