"""Where /guess goes when a player has games in several channels."""

import pytest

from tests.helpers.races import next_post, open_race, start_race

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

DAILY = "Wordle daily #10"


@pytest.fixture(autouse=True)
def the_daily_is_crisp(world):
    world.sql(
        "INSERT INTO puzzles VALUES (?, 'wordle', 10, 'crisp', 'answers', 0, 0)", world.server.id
    )


@pytest.fixture
def general(world):
    return world.server.create_text_channel("general")


@pytest.fixture
async def nonstop(world, admin):
    channel = world.server.create_text_channel("nonstop")
    await admin.slash("admin nonstop", channel=channel)
    return channel


def kinds_with(world, word):
    query = "SELECT kind FROM moves JOIN games ON id = game_id WHERE word = ?"
    return [kind for (kind,) in world.sql(query, word)]


async def test_each_channel_keeps_its_own_board(world, ann, card, general):
    await ann.at(general).slash("cinco start")
    await ann.at(general).guess("crane")
    await ann.click(card, "Play Wordle")
    await ann.at(general).guess("moist")
    await ann.guess("plank")
    assert (kinds_with(world, "moist"), kinds_with(world, "plank")) == (["practice"], ["daily"])


async def test_the_only_open_game_takes_a_word_from_a_channel_that_shows_none(world, ann, general):
    await ann.slash("wordle daily")
    assert DAILY in await ann.at(general).guess("moist")
    assert kinds_with(world, "moist") == ["daily"]


async def test_with_two_games_elsewhere_the_word_is_kept_until_one_is_chosen(world, ann, general):
    await ann.slash("wordle daily")
    await ann.slash("cinco start")
    question = await ann.at(general).guess("moist")
    assert kinds_with(world, "moist") == []
    await ann.at(general).click(question, DAILY)
    assert kinds_with(world, "moist") == ["daily"]


@pytest.mark.parametrize("has_daily", [False, True])
async def test_a_word_in_a_races_channel_joins_the_race(world, ann, bob, general, has_daily):
    if has_daily:
        await ann.at(general).slash("wordle daily")
    await start_race(bob)
    assert "round 1 of 5" in await ann.guess("moist")
    assert kinds_with(world, "moist") == ["race round"]


async def test_a_race_that_starts_over_a_board_can_be_joined_from_the_question(world, ann, bob):
    await ann.slash("wordle daily")
    await start_race(bob)
    question = await ann.guess("moist")
    assert set(question.buttons) == {DAILY, "Wordle race"}
    await ann.click(question, "Wordle race")
    await ann.guess("plank")
    assert kinds_with(world, "moist") == kinds_with(world, "plank") == ["race round"]


async def test_a_word_typed_in_a_lobby_stays_out_of_another_channels_daily(world, ann, general):
    await ann.at(general).slash("wordle daily")
    await open_race(ann)
    assert list((await ann.guess("moist")).buttons) == [DAILY]
    assert kinds_with(world, "moist") == []


async def test_a_racers_word_in_a_nonstop_channel_goes_to_its_board(world, ann, nonstop):
    await start_race(ann)
    await ann.guess("crane")
    await ann.at(nonstop).guess("dough")
    assert kinds_with(world, "dough") == ["nonstop"]


async def test_a_new_round_takes_no_word_from_another_channel(world, ann, general):
    await start_race(ann)
    await ann.win()
    await ann.at(general).slash("wordle daily")
    await next_post(world)
    await ann.at(general).guess("plank")
    await ann.guess("moist")
    assert (kinds_with(world, "plank"), kinds_with(world, "moist")) == (["daily"], ["race round"])


async def test_after_a_podium_the_word_goes_to_the_daily_or_is_kept(world, ann, general):
    await ann.at(general).slash("wordle daily")
    await start_race(ann, rounds=1)
    await ann.win()
    await next_post(world)
    await ann.at(general).guess("plank")
    await ann.click(await ann.guess("moist"), DAILY)
    assert kinds_with(world, "plank") == kinds_with(world, "moist") == ["daily"]


@pytest.mark.parametrize("command", ["race", "wordle together"])
async def test_a_nonstop_channel_has_no_other_live_game(world, ann, nonstop, command):
    assert "This channel is nonstop" in await ann.at(nonstop).slash(command)
    assert world.sql("SELECT kind FROM contests") == [("nonstop",)]


async def test_hint_offers_the_practice_game_when_the_last_board_was_a_daily(ann):
    await ann.slash("cinco start")
    await ann.slash("wordle daily")
    question = await ann.slash("hint")
    assert list(question.buttons) == ["Cinco practice"]
    assert "Give me a hint" in (await ann.click(question, "Cinco practice")).buttons


async def test_joining_a_race_that_is_cancelled_changes_nothing(world, ann, bob, cat):
    await cat.slash("wordle together")
    await ann.slash("wordle daily")
    lobby = await open_race(bob)
    await ann.click(lobby, "Join")
    await bob.click(await bob.click(lobby, "Cancel"), "Yes, end it")
    await world.skip(minutes=3)
    assert DAILY in await ann.guess("moist")


async def test_a_racer_beside_a_coop_is_asked_only_once(world, ann, cat):
    await cat.slash("wordle together")
    await start_race(ann)
    question = await ann.guess("vogue")
    assert list(question.buttons) == ["Wordle race", "Wordle co-op (Cat)"]
    await ann.click(question, "Wordle race")
    await next_post(world)
    assert "round 2 of 5" in await ann.guess("moist")


async def test_a_bystander_is_asked_only_once_in_a_race(world, ann, bob):
    await ann.slash("wordle daily")
    await start_race(bob)
    await ann.click(await ann.guess("moist"), DAILY)
    await bob.win()
    await next_post(world)
    assert DAILY in await ann.guess("plank")


async def test_a_word_in_a_lobby_is_told_to_wait(ann):
    await open_race(ann)
    assert "hasn't started yet" in await ann.guess("moist")


async def test_a_refused_word_joins_no_race(world, ann, bob):
    await start_race(bob)
    assert "XQZZY" in await ann.guess("xqzzy")
    assert world.sql("SELECT player_id FROM racers") == [(bob.id,)]
