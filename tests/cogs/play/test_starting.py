"""Starting a solo game, and replacing one that is under way."""

import pytest
from discord import ChannelType

from bot.words import builtin

CRANE = builtin.words("classic").index("crane")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_an_untouched_game_is_replaced_for_free(world, ann):
    await ann.slash("wordle start")
    assert "hard mode" in await ann.slash("wordle start", hard=True)
    assert world.sql("SELECT hard, outcome FROM games") == [(1, None)]


@pytest.mark.usefixtures("the_word_is_vogue")
@pytest.mark.parametrize(
    ("command", "options", "cost"),
    [
        ("guess", {"word": "crane"}, "It counts as a loss."),
        ("hint", {}, "It counts as a loss."),
    ],
)
async def test_replacing_any_other_game_warns_first(world, ann, command, options, cost):
    await ann.slash("wordle start")
    answer = await ann.slash(command, **options)
    if command == "hint":
        await ann.click(answer, "Give me a hint")
    warning = await ann.click(await ann.slash("wordle start", hard=True), "Start a new game")
    assert warning.text.endswith(cost)
    assert world.sql("SELECT hard, outcome FROM games") == [(0, None)]
    await ann.click(warning, "Give up and start a new game")
    assert world.sql("SELECT hard, outcome FROM games ORDER BY id") == [(0, "gave up"), (1, None)]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_replacing_a_game_that_never_ranked_warns_that_it_is_free(world, ann):
    await ann.slash("wordle start", seed=0)
    await ann.slash("hint")
    warning = await ann.click(await ann.slash("wordle start", hard=True), "Start a new game")
    assert warning.text.endswith("it costs you nothing.")
    assert world.sql("SELECT hard, outcome FROM games") == [(0, None)]


async def test_an_offensive_seed_is_refused(ann):
    seed = next(i for i, word in enumerate(builtin.words("classic")) if word in builtin.offensive())
    assert "offensive" in await ann.slash("wordle start", seed=seed)


async def test_starting_again_offers_the_old_game(world, ann):
    await ann.slash("wordle start", seed=CRANE)
    await ann.guess("crate")
    again = await ann.slash("wordle start", hard=True, seed=-5757)
    assert "You haven't finished this Wordle game yet." in again
    assert "[gc] [gr] [ga] [xt] [ge]" in again
    warning = await ann.click(again, "Start a new game")
    assert "unranked, so it costs you nothing" in warning
    (fresh,) = (await ann.click(warning, "Give up and start a new game")).followups
    assert "Guess 1 of 6 · hard mode · word number -5757" in fresh
    assert world.sql("SELECT outcome FROM games") == [("gave up",), (None,)]


async def test_places(world, ann):
    await ann.slash("wordle start", seed=CRANE)
    thread = await world.bot.get_channel(world.channel.id).create_thread(
        name="aside", type=ChannelType.public_thread
    )
    assert thread.id == world.channel.threads[0].id
    assert "Guess 2 of 6" in await ann.at(world.channel.threads[0]).guess("crate")
    assert "You have no game here" in await ann.in_dm().guess("crane")
    await ann.in_dm().slash("cinco start")
    assert "Correct!" in await ann.in_dm().win(2)


async def test_playing_as_a_user_install(world, ann, monkeypatch):
    world.as_user_install(monkeypatch)
    await ann.slash("cinco start")
    assert "Correct!" in await ann.win(2)


async def test_a_daily_can_turn_hard_until_the_first_guess(world, ann, bob):
    await ann.slash("wordle daily")
    assert "hard mode" in await ann.slash("wordle daily", hard=True)
    await bob.slash("wordle daily")
    await bob.guess(*bob.misses(1))
    assert "too late to turn on hard mode" in await bob.slash("wordle daily", hard=True)
    assert world.sql("SELECT hard FROM games ORDER BY id") == [(1,), (0,)]


@pytest.mark.usefixtures("no_uploads")
async def test_the_length_chosen_in_play_holds_for_the_start_commands(ann):
    await ann.pick(await ann.click(await ann.slash("play"), "More"), "Practice with 6 letters")
    await ann.slash("cinco start")
    assert len(ann.secret) == 6
    await ann.slash("cinco start", length=4)
    assert len(ann.secret) == 4
    await ann.slash("cinco start", seed=1)
    assert len(ann.secret) == 5


async def test_each_word_of_a_list_comes_once_before_any_repeats(admin, ann):
    words = ["crane", "moist", "ghost", "witch", "plank", "vogue"]
    await admin.upload_words(("words.txt", "\n".join(words).encode()), name="Six")
    for _ in range(2):
        drawn = []
        for _ in words:
            await ann.slash("wordle start", list="Six")
            drawn.append(ann.secret)
            await ann.win()
        assert sorted(drawn) == sorted(words)
