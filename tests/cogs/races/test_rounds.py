"""A race's rounds: where a word goes, when they end, and what outages do."""

from datetime import timedelta

import pytest

from bot.core.service import guessing
from tests.helpers.races import next_post, open_race, start_race


async def test_the_post_shows_how_far_everyone_is(world, ann, bob, cat, the_word_is_vogue):
    post = await start_race(ann, bob, cat)
    assert f"<t:{int(world.env.now().timestamp()) + 120}:R>" in post
    await ann.win(2)
    board = await bob.submit(await bob.open_form(post), text="stove")
    assert board.private
    assert post.lines[-2:] == ["✅ **Ann** · 2 guesses", "⬛⬛🟨🟨🟩 **Bob** · 1/6"]


async def test_guess_goes_to_the_race_until_the_player_turns_to_another_game(world, ann, bob):
    daily = await ann.slash("wordle daily")
    await start_race(ann, bob)
    assert "Wordle race" in await ann.click(await ann.guess("abaft"), "Wordle race")
    assert "Wordle race" in await ann.guess("abbey")
    await ann.slash("wordle daily")
    assert "Wordle daily" in await ann.guess("abbes")
    assert "Guess 1" in daily


async def test_a_word_just_after_the_round_falls_into_no_other_game(world, ann):
    await ann.slash("wordle daily")
    await start_race(ann, rounds=1)
    await world.skip(seconds=121)
    for _ in range(2):  # before the podium, and after it
        assert (await ann.guess("abaft")).text.startswith("**Wordle race** is over.\nWhich game")
        await next_post(world)
    assert world.sql("SELECT * FROM moves") == []


async def test_a_form_from_one_round_does_not_guess_in_the_next(world, ann):
    form = await ann.open_form(await start_race(ann))
    await world.skip(seconds=120)
    await next_post(world)
    assert "that guess wasn't played" in await ann.submit(form, text="abaft")


@pytest.mark.parametrize("rounds", [1, 2])
async def test_a_guess_sent_in_time_counts_however_late_it_is_handled(world, ann, bob, rounds):
    post = await start_race(ann, bob, rounds=rounds)
    await bob.win(3)
    await world.skip(seconds=119)
    caller, word = world.caller(ann.id, "Ann"), ann.secret
    await world.skip(seconds=1)
    following = await next_post(world)
    await world.write(lambda db: guessing.guess(db, caller, word))
    assert "🥇 **Ann** · 6 (+6)" in post
    if rounds == 1:
        assert "🏆 Ann wins!" in following
    else:
        assert "round 2 of 2" in await ann.guess("abaft")


async def test_a_tie_goes_by_when_the_guesses_were_sent(world, ann, bob):
    await start_race(ann, bob, rounds=1)
    await world.skip(seconds=5)
    earlier, word = world.caller(bob.id, "Bob"), bob.secret
    await world.skip(seconds=1)
    await ann.win()
    await world.write(lambda db: guessing.guess(db, earlier, word))
    podium = await next_post(world)
    assert "🏆 Bob wins!" in podium
    assert "Bob and Ann have equal points, but Bob was faster." in podium


async def test_a_finished_round_loses_its_countdown(world, ann):
    post = await start_race(ann, rounds=2)
    for countdown in ("The next round starts <t:", "The podium comes <t:"):
        await ann.win()
        assert countdown in post
        following = await next_post(world)
        assert "<t:" not in post
        post = following


async def test_a_racers_board_has_the_others_progress_and_their_own_place(world):
    *others, last = [world.person(f"P{number}") for number in range(7)]
    await start_race(last, *others)
    for racer in others:
        await racer.win(2)
    board = await last.guess(*last.misses(1))
    assert "**P0** · 2 guesses" in board
    assert "6 have solved it" in board
    assert "You're" not in board
    board = await last.guess(last.misses(2)[1], last.secret)
    assert "You're **#7 of 7** in the race." in board
    result = await last.click(board, "See the others")
    assert "`#7` **P6**" in result
    assert "`#4`" not in result
    await next_post(world)
    assert "You're **#7 of 7** in the race." in await last.guess(*last.misses(1))


async def test_someone_who_sat_out_is_not_waited_for_in_the_next_round(world, ann, bob):
    first = await start_race(ann, bob)
    await ann.win()
    assert "Time is up" in first
    await world.skip(minutes=2)
    second = await next_post(world)
    await ann.win()
    assert "The next round starts" in second


async def test_there_are_no_hints_and_the_cheat_code_follows_the_dailies(world, admin, ann):
    post = await start_race(ann)
    assert "Hints are for practice" in await ann.slash("hint")
    await ann.guess("xxxxx", ann.secret)
    assert "0 · 🕵️ a round only by cheating" in post
    await admin.slash("admin cheats", enabled=False)
    await next_post(world)
    assert "turned the cheat code off" in await ann.guess("xxxxx")


async def test_a_round_that_ran_out_in_an_outage_is_played_again(world, ann, bob):
    post = await start_race(ann, bob, rounds=1)
    word = ann.secret
    await ann.win()
    await world.restart(timedelta(minutes=3))
    assert "this round doesn't count" in post
    assert "Round 1 of 1" in await next_post(world)
    assert ann.secret != word
    await ann.win(3)
    await bob.win(2)
    assert "🥈 **Ann** · 4 points" in await next_post(world)


@pytest.mark.parametrize("in_a_round", [False, True])
async def test_ten_minutes_offline_end_the_race_with_the_standings_so_far(
    world, ann, bob, in_a_round
):
    await start_race(ann, bob)
    await ann.win(2)
    await bob.win(3)
    if in_a_round:
        await next_post(world)
        await bob.win()
    await world.restart(timedelta(minutes=10))
    podium = await next_post(world)
    assert "🥇 **Ann** · 5 points" in podium
    assert "It ended after 1 of 5 rounds." in podium


async def test_a_deleted_post_comes_back(world, ann, bob):
    lobby = await open_race(ann)
    world.env.backend.delete_message(world.channel.id, lobby.id)
    await bob.slash("race")
    await ann.click(world.posts()[-1], "Start")
    world.env.backend.delete_message(world.channel.id, world.posts()[-1].id)
    await ann.win()
    assert "✅ **Ann**" in world.posts()[-1]


async def test_voiding_corrects_the_podium_the_stats_and_the_badges(world, ann, bob, mod):
    await start_race(ann, bob)
    for guesses in (1, 3, 3, 3, 3):
        await ann.win(guesses)
        await bob.win(3)
        podium = await next_post(world)
    assert "🏆 **Race winner**, 🧹 **Every word**" in await ann.click(podium, "My rounds")
    [(first,)] = world.sql("SELECT min(id) FROM games WHERE player_id = ?", ann.id)
    await mod.slash("mod void", game=first)
    assert "🏆 Bob wins!" in podium
    assert "Races **1** · won 0" in await ann.slash("stats")
    assert (await ann.click(podium, "My rounds")).lines[-1] == "New badge: 🏃 **Racer**"
    assert "Race winner" in await bob.click(podium, "My rounds")


async def test_guess_is_let_go_soon_after_the_race_or_on_leaving(world, ann, bob):
    for racer in (ann, bob):
        await racer.slash("wordle daily")
    post = await start_race(ann, bob, rounds=1, seconds=600)
    for racer in (ann, bob):
        await racer.guess_by_button(post, "abbey")
    await ann.click(await ann.win(), "Leave the race")
    assert "Wordle daily #10" in (await ann.guess("abaft")).buttons
    await bob.win()
    assert "The word was" in post
    await world.skip(minutes=2)
    assert "Wordle daily #10" in (await bob.guess("abaft")).buttons


async def test_a_duel_that_someone_else_accepts_in_another_channel_brings_no_question(
    world, ann, cat
):
    other = world.server.create_text_channel("other")
    await ann.at(other).slash("duel", opponent=cat)
    await start_race(ann)
    await cat.at(other).click(world.posts(other)[-1], "Accept")
    assert "Wordle race" in await ann.guess("abaft")


async def test_a_player_in_two_races_guesses_in_the_channels_own(world, ann):
    elsewhere = ann.at(world.server.create_text_channel("other"))
    await start_race(ann)
    await start_race(elsewhere, game="cinco")
    assert "Wordle race" in await ann.guess("abaft")
    assert "Cinco race" in await elsewhere.guess("abaft")


async def test_a_new_round_is_asked_about_by_an_idle_player_and_an_idle_race_ends(world, ann, bob):
    await start_race(ann, bob, rounds=20)
    for _ in range(2):
        await bob.slash("wordle daily")
        await ann.win()
        await world.skip(minutes=2 if "Time is up" in world.posts()[-1] else 0)
        await next_post(world)
    assert set((await bob.guess("abaft")).buttons) == {"Wordle daily #10", "Wordle race"}
    for _ in range(2):
        await world.skip(minutes=2)
        await next_post(world)
    assert "It ended after 4 of 20 rounds." in world.posts()[-1]


async def test_a_player_who_has_finished_can_follow_the_others(world, ann, bob):
    await start_race(ann, bob)
    await bob.guess("abaft")
    shown = await ann.click(await ann.win(), "See the others")
    assert shown.private
    assert "**Bob** · 1/6" in shown
    await bob.win()
    assert "The word was" in await ann.click(shown, "Refresh")
    assert "<t:" not in shown
    await next_post(world)
    assert list((await ann.click(shown, "Refresh")).buttons) == ["Guess"]


@pytest.mark.parametrize("rounds", [1, 5])
async def test_a_race_that_is_ended_early_has_no_winner(world, ann, bob, rounds):
    post = await start_race(ann, bob, rounds=rounds)
    await bob.guess("abaft")
    await ann.win()
    await ann.click(await ann.click(post, "End the race"), "Yes, end it")
    podium = world.posts()[-1]
    assert "Ann scored 6 points" in podium
    assert "Race winner" not in await ann.click(podium, "My rounds")
