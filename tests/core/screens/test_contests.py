"""A contest's post: its size, its thread, and a channel that refuses it."""

import re

import pytest

from bot.core.service import guessing
from bot.core.service.contests import lifecycle
from bot.words import builtin
from tests.helpers.contests import KINDS, SENDS, ask_for, begin, shows_one_guess, thread_in

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

AWKWARD_NAME = "*_🎉`" * 8


@pytest.mark.parametrize("kind", KINDS)
async def test_a_game_that_discord_will_not_post_is_taken_back(world, ann, bob, kind):
    world.env.inject_error("POST", SENDS, status=403, code=160005)
    assert "The thread is locked" in await ask_for(kind, ann, bob)
    await ask_for(kind, ann, bob)
    assert len(world.posts()) == 1


async def test_a_coop_that_is_taken_back_leaves_guess_where_it_was(world, ann):
    await ann.slash("cinco daily")
    world.env.inject_error("POST", SENDS, status=403, code=50013)
    await ann.slash("wordle together")
    assert "Cinco daily" in await ann.guess("abbes")


@pytest.mark.parametrize("kind", KINDS)
async def test_play_goes_on_when_the_channel_is_lost(world, ann, bob, kind):
    await begin(kind, ann, bob)
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await (ann if kind == "coop" else bob).guess("crane")
    assert "You got it in 2 guesses" in await bob.win()


async def test_a_guess_by_button_is_shown_when_the_channel_is_lost(world, ann, bob):
    post = await begin("coop", ann, bob)
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    answer = await bob.guess_by_button(post, "crane")
    assert any(map(shows_one_guess, [answer, *answer.followups]))


@pytest.mark.parametrize("kind", KINDS)
async def test_a_thread_has_a_game_of_its_own(world, ann, bob, mod, kind):
    await mod.slash("wordle together")
    thread = thread_in(world, world.channel)
    post = await begin(kind, ann.at(thread), bob.at(thread))
    await bob.at(thread).guess("crane")
    assert post.channel_id == thread.id
    assert shows_one_guess(post)
    assert not shows_one_guess(world.posts()[0])


async def test_two_hundred_entrants_fit_in_the_tally(world, ann, bob):
    post = await begin("challenge", ann, bob)
    ((contest_id,),) = world.sql("SELECT id FROM contests")

    def enter_a_crowd(connection):
        for player_id in range(1, 200):
            lifecycle.join(connection, world.caller(player_id, AWKWARD_NAME), contest_id)
            for word in ("crane", "vogue"):
                guessing.guess(connection, world.caller(player_id, AWKWARD_NAME), word)

    await world.write(enter_a_crowd)
    await bob.win()
    assert "**200 of 200 solved it**\n✅ **Bob** · 1 guess" in post
    unlisted = int(re.search(r"and (\d+) more", post.text)[1])
    assert post.text.count("✅") + unlisted == 200


@pytest.mark.parametrize(("kind", "total"), [("duel", 151), ("coop", 301)])
async def test_a_very_long_game_fits(world, ann, bob, kind, total):
    post = await begin(kind, ann, bob, "cinco")
    words = sorted(set(builtin.dictionary()) - builtin.offensive())[:300]

    def guess_on_and_on(connection):
        for word, player in zip(words, [ann, bob] * 150, strict=True):
            guessing.guess(connection, world.caller(player.id, AWKWARD_NAME), word)

    await world.write(guess_on_and_on)
    await world.skip(minutes=1)
    assert "earlier guesses" in post
    await ann.win()
    await bob.win()
    assert f"{total} guesses" in post
    assert "The word was **VOGUE**" in post


async def test_whoever_finishes_a_duel_first_is_told_how_it_ended(world, ann, bob):
    await begin("duel", ann, bob)
    assert "I'll tell you who wins" in await ann.win(1)
    await bob.win(2)
    news = world.posts()[-1]
    assert news.text == f"🏆 <@{ann.id}> won the duel against <@{bob.id}>."
    pinged = world.requests("POST")[-1]["allowed_mentions"]["users"]
    assert set(map(int, pinged)) == {ann.id, bob.id}
    own = await ann.click(news, "My board")
    assert re.search(r"Your rating: \*\*[\d,]+\*\* \(\+\d+\)", own.text)
    assert "Rematch" in own.buttons


async def test_a_duels_last_screen_has_the_rating_and_a_rematch(world, ann, bob):
    await begin("duel", ann, bob)
    await ann.win(1)
    last = await bob.win(2)
    assert re.search(r"Your rating: \*\*[\d,]+\*\* \(-\d+\)", last.text)
    await bob.click(last, "Rematch")
    assert "Accept" in world.posts()[-1].buttons


async def test_only_the_inviter_can_withdraw_a_duel(world, ann, bob):
    await ask_for("duel", ann, bob)
    (post,) = world.posts()
    assert "Only the player who sent" in await bob.click(post, "Withdraw")
    await ann.click(post, "Withdraw")
    assert "was cancelled" in post
    assert len(world.posts()) == 1


async def test_the_inviter_is_told_that_a_duel_was_declined(world, ann, bob):
    await ask_for("duel", ann, bob)
    await bob.click(world.posts()[0], "Decline")
    assert world.posts()[-1].text == f"<@{ann.id}>, <@{bob.id}> said no to your duel."


async def test_whoever_set_a_challenge_is_told_when_its_time_is_up(world, ann, bob):
    await begin("challenge", ann, bob)
    await bob.win()
    await world.skip(hours=25)
    assert "**1 of 1** found your word" in world.posts()[-1]
