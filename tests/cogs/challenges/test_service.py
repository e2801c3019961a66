"""Challenges, in which one player sets a word for the others."""

import json
from datetime import timedelta

import pytest

from bot.words import builtin
from tests.harness import Stats


@pytest.fixture
async def post(world, ann):
    """Ann's Wordle challenge, whose word is VOGUE."""
    await ann.slash("challenge", word="vogue")
    return world.posts()[-1]


async def close(person, post):
    return await person.click(await person.click(post, "Close"), "Yes, close it")


async def exported(person):
    return json.loads((await person.slash("mydata export")).file)["places"][0]


async def test_the_command_is_answered_in_private_and_the_post_is_a_message_of_its_own(world, ann):
    answer = await ann.slash("challenge", word=" Vogue ", game="cinco")
    (post,) = world.posts()
    assert answer.private
    assert "Cinco challenge" in post
    assert "**Ann** has picked a secret word" in post
    assert list(post.buttons) == ["Play", "Close"]


@pytest.mark.parametrize(
    ("word", "game", "reason"),
    [
        ("two", "wordle", "4 to 8 letters"),
        ("crocodile", "wordle", "4 to 8 letters"),
        ("vo9ue", "wordle", "4 to 8 letters, and no spaces, digits or signs"),
        ("qzqzq", "wordle", "don't know the word QZQZQ"),
        ("xxxxx", "wordle", "don't know the word XXXXX"),
        ("geese", "cinco", "can't have the same letter twice"),
        (min(builtin.offensive()).upper(), "wordle", "could offend"),
    ],
)
async def test_an_illegal_secret_is_refused_in_private(world, ann, word, game, reason):
    assert reason in await ann.slash("challenge", word=word, game=game)
    assert not world.posts()


async def test_a_wordle_secret_may_repeat_letters(world, ann, bob):
    await ann.slash("challenge", word="geese")
    await bob.click(world.posts()[-1], "Play")
    assert "You got it in 1 guess" in await bob.guess("geese")


async def test_the_tally_ranks_everyone_who_played(world, post, bob, cat):
    dan, eve, fay = map(world.person, ["Dan", "Eve", "Fay"])
    for player in (bob, cat, dan, eve, fay):
        assert (await player.click(post, "Play")).private
    await bob.win(3)
    await cat.win(2)
    await dan.guess("xxxxx", "vogue")
    await eve.guess(*eve.misses(6))
    await fay.guess("crane")
    assert post.text.splitlines()[-6:] == [
        "**2 of 5 solved it**",
        "✅ **Cat** · 2 guesses",
        "✅ **Bob** · 3 guesses",
        "🕵️ **Dan** · 2 guesses, only by cheating",
        "⏳ **Fay** · still playing · 1 guess",
        "❌ **Eve** · lost",
    ]


async def test_the_setter_cannot_play(post, ann):
    assert "You set this word" in await ann.click(post, "Play")
    assert "No players so far" in post


async def test_play_returns_to_the_one_attempt(post, bob):
    await bob.click(post, "Play")
    await bob.guess("crane")
    assert "Guess 2 of 6" in await bob.click(post, "Play")
    await bob.click(await bob.slash("giveup"), "Yes, give up")
    assert "You gave up" in await bob.click(post, "Play")
    assert "wasn't played" in await bob.guess("vogue")
    assert "0 of 1 solved it" in post


async def test_there_are_no_hints_and_no_early_review(post, bob):
    await bob.click(post, "Play")
    await bob.guess("crane")
    assert "Hints are for practice" in await bob.slash("hint")
    assert "Finish the game first" in await bob.slash("review")


async def test_boards_of_two_challenges_can_be_told_apart(world, post, bob, cat):
    await cat.slash("challenge", word="crane")
    await bob.click(post, "Play")
    assert "Ann" in await bob.guess("abaft")
    await bob.click(world.posts()[-1], "Play")
    assert "Cat" in await bob.guess("abaft")


@pytest.mark.parametrize("closer", ["ann", "mod"])
async def test_closing_reveals_the_word_and_stops_play(post, ann, bob, mod, closer):
    await bob.click(post, "Play")
    await close({"ann": ann, "mod": mod}[closer], post)
    assert "The word was **VOGUE**" in post
    assert not post.buttons
    assert "wasn't played" in await bob.guess("vogue")
    assert "0 of 1 solved it" in post


async def test_a_player_cannot_close_it(post, bob):
    assert "Only whoever set this challenge" in await bob.click(post, "Close")
    assert "Play" in post.buttons


async def test_it_closes_after_a_day_across_a_restart(world, post, bob):
    await bob.click(post, "Play")
    await bob.guess("crane")
    await world.restart(timedelta(hours=23, minutes=58))
    assert "Guess 3 of 6" in await bob.guess("stove")
    assert "Play" in post.buttons
    await world.skip(minutes=3)
    assert "The word was **VOGUE**" in post
    assert "**Bob** · timed out" in post


async def test_a_deadline_missed_while_down_is_met_on_starting(world, post):
    await world.restart(timedelta(days=3))
    assert "The word was **VOGUE**" in post


async def test_a_setter_has_three_open_at_most(world, post, ann):
    for word in ("crane", "stove"):
        await ann.slash("challenge", word=word)
    assert "Close one first" in await ann.slash("challenge", word="toxin")
    await close(ann, post)
    await ann.slash("challenge", word="toxin")
    assert len(world.posts()) == 4


async def test_it_never_reaches_a_leaderboard(post, bob):
    await bob.click(post, "Play")
    await bob.win()
    assert "No ranked results yet" in await bob.slash("leaderboard")
    assert await bob.stats() == Stats(played=1, won=1, ranked=0)


async def test_void_and_exclude_take_a_result_off_the_tally(post, bob, cat, mod):
    for player in (bob, cat):
        await player.click(post, "Play")
        await player.win()
    await mod.slash("mod void", game=bob.game_id)
    assert "Bob" not in post
    assert "1 of 1 solved it" in post
    await mod.slash("mod exclude", player=cat)
    assert "Cat" not in post
    await mod.slash("mod void", game=bob.game_id, undo=True)
    await mod.slash("mod exclude", player=cat, undo=True)
    assert "2 of 2 solved it" in post


async def test_a_moderator_cannot_read_the_word_off_a_finished_game(post, bob, mod):
    await bob.click(post, "Play")
    await bob.win(2)
    shown = [
        (await mod.slash("mod player", player=bob)).text,
        (await mod.slash("mod export")).file.decode(),
        (await mod.slash("mod void", game=bob.game_id)).text,
    ]
    assert "vogue" not in "".join(shown).lower()


async def test_an_export_gives_the_word_to_the_setter_only(post, ann, bob):
    await bob.click(post, "Play")
    await bob.guess("crane")
    (challenge,) = (await exported(ann))["challenges_set"]
    (game,) = (await exported(bob))["games"]
    assert challenge["word"] == "vogue"
    assert (game["kind"], game["guesses"], game["secret"]) == ("challenge", ["crane"], None)


async def test_deleting_data_gives_no_second_attempt(post, bob):
    await bob.click(post, "Play")
    await bob.guess("xxxxx")
    await bob.delete_data()
    assert "Bob" not in post
    assert "before deleting your data" in await bob.click(post, "Play")


async def test_it_closes_without_a_name_when_the_setter_deletes_their_data(post, ann):
    await ann.delete_data()
    assert "Ann" not in post
    assert "The word was **VOGUE**" in post


async def test_a_closed_challenge_is_in_the_past_tense(world, ann):
    await ann.slash("challenge", word="vogue")
    post = world.posts()[-1]
    await ann.click(await ann.click(post, "Close"), "Yes, close it")
    assert post.lines[1] == "**Ann** set this challenge, which is over."
    assert post.lines[-1] == "Nobody played."
