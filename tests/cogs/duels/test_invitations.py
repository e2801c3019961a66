"""Duels, from the invitation to the rematch."""

import json
from datetime import timedelta

import pytest

from tests.helpers.duels import beat, begin, invite, rating

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


async def test_an_invitation_pings_the_opponent_alone(world, ann, bob):
    post = await invite(ann, bob)
    (sent,) = [r.json for r in world.env.http_requests if r.path.endswith("/messages")]
    assert f"<@{bob.id}>, **Ann** wants to duel you" in post
    assert list(post.buttons) == ["Accept", "Decline", "Withdraw"]
    assert sent["allowed_mentions"] == {"parse": [], "users": [bob.id]}


async def test_you_cannot_duel_yourself_or_a_bot(world, ann):
    robot = world.server.add_member(world.env.create_user("Robot", bot=True))
    assert "can't duel yourself" in await ann.slash("duel", opponent=ann)
    assert "Bots can't duel" in await ann.slash("duel", opponent=robot)
    assert not world.posts()


async def test_onlookers_cannot_take_part(ann, bob, cat):
    post = await invite(ann, bob)
    assert "Only the player who was invited" in await ann.click(post, "Accept")
    assert "Only the player who was invited" in await cat.click(post, "Accept")
    assert "two other players" in await cat.click(post, "Decline")
    await bob.click(post, "Accept")
    assert "two other players" in await cat.click(post, "My board")
    await bob.guess("xxxxx")
    assert "two other players" in await cat.click(post, "Rematch")


async def test_either_player_can_call_it_off(ann, bob):
    for player, label in [(bob, "Decline"), (ann, "Decline"), (ann, "Withdraw")]:
        post = await invite(ann, bob)
        await player.click(post, label)
        assert "was cancelled" in post
        assert not post.buttons


async def test_an_ignored_invitation_expires_across_a_restart(world, ann, bob):
    post = await invite(ann, bob)
    await world.restart(timedelta(minutes=9))
    assert "Accept" in post.buttons
    await world.skip(minutes=2)
    assert "**Bob** didn't answer **Ann** in time" in post
    assert not post.buttons


async def test_one_duel_at_a_time(ann, bob, cat):
    first = await invite(ann, bob)
    assert "still open" in await ann.slash("duel", opponent=cat)
    assert "already have a duel with this player waiting" in await bob.slash("duel", opponent=ann)
    second = await invite(cat, bob)
    await bob.click(first, "Accept")
    assert "You are in the middle of another duel" in await bob.click(second, "Accept")


async def test_progress_shows_marks_without_letters(ann, bob):
    post = await begin(ann, bob)
    assert (await ann.guess("stove")).private
    assert "**Ann** · still playing · 1 guess\n⬛⬛🟨🟨🟩" in post
    assert "[" not in post


async def test_cinco_progress_shows_counts_and_no_positions(ann, bob):
    post = await begin(ann, bob, "cinco")
    await ann.guess("stove")
    assert "🟩🟨🟨⬛⬛" in post


@pytest.mark.parametrize("game", ["wordle", "cinco"])
async def test_fewer_guesses_wins_even_when_finishing_second(ann, bob, game):
    post = await begin(ann, bob, game)
    await ann.win(3)
    assert "wins" not in post
    await bob.win(2)
    assert "🏆 **Bob** wins" in post
    assert "The word was **VOGUE**" in post
    assert post.text.count("[gv] [go] [gg] [gu] [ge]") == 2
    assert await rating(bob, game) > 1000 > await rating(ann, game)


async def test_equal_guesses_draw(ann, bob):
    post = await begin(ann, bob)
    await ann.win(2)
    await bob.win(2)
    assert "It's a draw" in post
    assert await rating(ann) == await rating(bob) == 1000


async def test_two_misses_draw_and_a_sixth_guess_beats_a_miss(ann, bob):
    for last, verdict in [("crane", "It's a draw"), ("vogue", "**Bob** wins")]:
        post = await begin(ann, bob)
        await ann.guess(*ann.misses(6))
        await bob.guess(*bob.misses(5), last)
        assert verdict in post


async def test_cheating_forfeits_at_once(ann, bob):
    post = await begin(ann, bob)
    await ann.guess("xxxxx")
    assert "**Bob** wins" in post
    assert "cheat code used" in post
    assert "wasn't played" in await ann.guess("vogue")


async def test_giving_up_forfeits(ann, bob):
    post = await begin(ann, bob)
    await bob.click(await bob.slash("giveup"), "Yes, give up")
    assert "**Ann** wins" in post
    assert await rating(bob) < 1000


async def test_running_out_of_time_forfeits_across_a_restart(world, ann, bob):
    post = await begin(ann, bob)
    await world.restart(timedelta(minutes=28))
    await ann.win(6)
    await bob.guess("crane")
    assert "My board" in post.buttons
    await world.skip(minutes=3)
    assert "**Ann** wins" in post
    assert "**Bob** · timed out" in post


async def test_a_duel_that_nobody_finishes_is_not_rated(world, ann, bob):
    post = await begin(ann, bob)
    await world.skip(minutes=31)
    assert "It's a draw" in post
    assert "Ratings don't change: neither player finished" in post
    assert await rating(ann) is None


async def test_accepting_does_not_take_the_hosts_guess_from_the_game_they_were_playing(ann, bob):
    await ann.slash("cinco daily")
    post = await begin(ann, bob)
    question = await ann.guess("abbes")
    assert set(question.buttons) == {"Cinco daily #10", "Wordle duel (Bob)"}
    assert "Cinco daily #10\n-# Guess 2" in await ann.click(question, "Cinco daily #10")
    await ann.click(post, "My board")
    assert "Wordle duel" in await ann.guess("abbes")


async def test_a_rematch_is_a_new_invitation_to_the_same_game(world, ann, bob):
    old = await begin(ann, bob, "cinco")
    await bob.guess("xxxxx")
    await bob.click(old, "Rematch")
    new = world.posts()[-1]
    assert f"Cinco duel\n<@{ann.id}>, **Bob** wants to duel you" in new
    assert "Guess 1" in await ann.click(new, "Accept")
    assert "**Ann** wins" in old


async def test_the_host_is_told_of_acceptance_and_both_of_the_result(world, ann, bob):
    await begin(ann, bob)
    assert world.requests("POST")[-1]["allowed_mentions"]["users"] == [ann.id]
    assert "against Bob" in await ann.click(world.posts()[-1], "My board")
    assert "Bob is still playing" in await ann.win(1)
    assert "Ann wins" in await bob.win(2)
    assert "You win the duel" in await ann.slash("board")


async def test_when_both_press_rematch_it_begins(ann, bob):
    post = await beat(ann, bob)
    await ann.click(post, "Rematch")
    assert "Guess 1 of 6 · against Ann" in await bob.click(post, "Rematch")


async def test_an_export_has_the_rating_but_not_a_word_in_play(ann, bob):
    await beat(ann, bob)
    await begin(ann, bob)
    (place,) = json.loads((await ann.slash("mydata export")).file)["places"]
    assert [game["secret"] for game in place["games"]] == [None, "vogue"]
    assert place["duel_ratings"] == {"wordle": await rating(ann)}


async def test_deleting_data_before_any_guess_is_a_walkover(ann, bob):
    post = await begin(ann, bob)
    await bob.delete_data()
    assert "**Ann** wins" in post
    assert "The loser made no guess, so only their rating changes" in post
    assert await rating(ann) is None


async def test_deleting_data_forfeits_and_leaves_no_name(ann, bob):
    post = await begin(ann, bob)
    await bob.guess("abaft")
    await bob.delete_data()
    assert "**Ann** wins" in post
    assert "Bob" not in post
    assert "won 1 of 1" in await ann.slash("stats")
    assert "deleted their data" in await ann.click(post, "Rematch")


async def test_an_invitation_is_withdrawn_when_its_host_deletes_their_data(world, ann, bob):
    await ann.slash("duel", opponent=bob)
    await ann.delete_data()
    await world.skip(days=1)
    (post,) = world.posts()
    assert post.lines[1:] == ["The duel between **A former player** and **Bob** was cancelled."]


async def test_neither_board_names_a_winner_once_a_game_is_voided(world, ann, bob, mod):
    await ann.slash("duel", opponent=bob)
    post = world.posts()[-1]
    await bob.click(post, "Accept")
    for player, guesses in [(ann, 1), (bob, 2)]:
        await player.click(post, "My board")
        await player.win(guesses)
    await mod.click(await mod.slash("mod void", game=ann.game_id), "Yes, void it")
    for shown in (post, await ann.slash("board"), await bob.slash("board")):
        assert "this duel has no winner" in shown
        assert "You win" not in shown
        assert "wins" not in shown
