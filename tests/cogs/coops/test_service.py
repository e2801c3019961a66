"""Co-ops, in which a whole channel plays on one board."""

import csv
import io
import json
from datetime import timedelta

import pytest

from bot.words import builtin

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


@pytest.fixture
async def post(world, ann):
    """Ann's Wordle board for the channel."""
    await ann.slash("wordle together")
    return world.posts()[-1]


async def test_guesses_by_button_and_by_command_share_one_credited_board(world, post, ann, bob):
    await bob.guess_by_button(post, "stove")
    answer = await ann.guess("vogue")
    assert answer.private
    assert "Wordle co-op" in answer
    assert "[xs] [xt] [yo] [yv] [ge]\n-# Bob" in post
    assert "[gv] [go] [gg] [gu] [ge]\n-# Ann" in post
    assert "You got it in 2 guesses" in post
    assert len(world.posts()) == 1


async def test_cinco_credits_each_row_and_shows_only_counts(world, ann, bob):
    await ann.slash("cinco together")
    (post,) = world.posts()
    await bob.guess_by_button(post, "stove")
    await ann.guess("crane")
    assert "[us] [ut] [uo] [uv] [ue]\u20023 · 1\n-# Bob" in post
    assert "[uc] [ur] [ua] [un] [ue]\u20021 · 1\n-# Ann\n**Matching: 1**\n" in post
    assert "\n**In-Place: 1**\n" in post


async def test_a_guess_by_button_does_not_silently_make_the_next_daily_guess_public(post, bob):
    await bob.slash("wordle daily")
    await bob.guess_by_button(post, "crane")
    question = await bob.guess("abbes")
    assert question.private
    assert "Which game do you want to guess **ABBES** in?" in question
    assert "Wordle daily #10\n-# Guess 2 of 6" in await bob.click(question, "Wordle daily #10")
    assert "Guess 2 of 6" in post


async def test_a_guess_from_another_channel_says_where_it_went(world, post, ann):
    away = ann.at(world.server.create_text_channel("elsewhere"))
    question = await away.guess("crane")
    assert list(question.buttons) == ["Wordle co-op (Ann)"]
    answer = await away.click(question, "Wordle co-op (Ann)")
    assert "-# Ann" in post
    assert f"<#{world.channel.id}>" in answer


async def test_joining_takes_no_word_from_another_channel(world, post, bob):
    away = bob.at(world.server.create_text_channel("elsewhere"))
    await bob.click(post, "Join this game")
    assert "You have no game here" in await away.guess("crane")
    assert world.sql("SELECT * FROM moves") == []


@pytest.mark.parametrize(("word", "reason"), [("qzqzq", "don't know"), ("crane", "tried already")])
async def test_a_refused_guess_is_private_and_free(post, ann, bob, word, reason):
    await ann.guess("crane")
    answer = await bob.guess_by_button(post, word)
    assert answer.private
    assert reason in answer
    assert "Guess 2 of 6" in post


async def test_an_offensive_guess_is_masked(post, bob):
    word = min(builtin.offensive() & set(builtin.dictionary()))
    await bob.guess_by_button(post, word)
    assert "•••••" in post
    assert word.upper() not in post


async def test_a_form_left_open_gets_no_seventh_turn(post, ann, bob):
    form = await bob.open_form(post)
    await ann.guess(*ann.misses(6))
    assert "wasn't played" in await bob.submit(form, text="vogue")
    assert "Out of guesses" in post
    assert "Bob" not in post


async def test_the_cheat_code_flags_the_game_and_tells_only_its_user(post, ann, bob):
    (whisper,) = (await bob.guess_by_button(post, "xxxxx")).followups
    assert whisper.private
    assert "Secret Word is: vogue" in whisper
    assert "vogue" not in await ann.slash("board")
    await ann.guess("vogue")
    assert "but only by cheating" in post
    assert "**Bob** used the cheat code" in post


async def test_the_starter_is_not_blamed_for_someone_elses_cheating(post, ann, bob, mod):
    await bob.guess_by_button(post, "xxxxx")
    await bob.guess_by_button(post, "vogue")
    assert "Ann" not in await mod.slash("mod leaderboard")
    assert (await ann.stats(game="wordle")).cheated == 0


@pytest.mark.parametrize("ender", ["ann", "mod"])
async def test_only_the_starter_or_a_moderator_can_end_it(post, ann, bob, mod, ender):
    await bob.click(post, "Join this game")
    assert "Only whoever started" in await bob.click(post, "End")
    assert "Only whoever started" in await bob.slash("giveup")
    person = {"ann": ann, "mod": mod}[ender]
    question = await person.click(post, "End")
    assert question.private
    await person.click(question, "Yes, end it")
    assert "The word was **VOGUE**" in post


async def test_a_channel_has_one_board_until_it_ends(world, post, ann, bob):
    assert "already has a co-op" in await bob.slash("cinco together")
    assert len(world.posts()) == 1
    await bob.guess("vogue")
    await bob.click(post, "Play again")
    await ann.click(post, "Play again")
    _, new = world.posts()
    assert "Wordle co-op\n-# Guess 1 of 6" in new


async def test_it_survives_a_restart_and_closes_after_a_day(world, post, ann, bob):
    await ann.guess("crane")
    form = await bob.open_form(post)
    await world.restart()
    await bob.submit(form, text="stove")
    assert "Guess 3 of 6" in post
    await world.restart(timedelta(days=1, minutes=1))
    assert "Time ran out" in post
    assert "The word was **VOGUE**" in post


async def test_it_has_no_hints_and_no_rank(post, ann):
    assert "Hints are for practice" in await ann.slash("hint")
    await ann.win()
    assert "No ranked results yet" in await ann.slash("leaderboard")


async def test_a_moderator_finds_it_under_any_player_and_can_void_it(post, ann, bob, mod):
    await bob.guess_by_button(post, "vogue")
    assert "No games here" not in await mod.slash("mod player", player=bob)
    await mod.slash("mod void", game=ann.game_id)
    assert "voided by a moderator" in post


async def test_an_export_holds_only_your_own_guesses(post, ann, bob):
    await ann.guess("crane")
    await bob.guess_by_button(post, "stove")
    (place,) = json.loads((await bob.slash("mydata export")).file)["places"]
    (game,) = place["games"]
    assert (game["kind"], game["guesses"], game["secret"]) == ("coop", ["stove"], None)


async def test_play_goes_on_when_the_starter_deletes_their_data(post, ann, bob):
    await ann.guess("crane")
    await ann.delete_data()
    assert "Ann" not in post
    await bob.guess_by_button(post, "vogue")
    assert "You got it in 2 guesses" in post


async def test_nobody_takes_two_turns_running_within_a_minute(world, post, ann, bob):
    await bob.guess_by_button(post, "crane")
    refusal = await bob.guess_by_button(post, "stove")
    assert refusal.private
    assert "Let someone else guess" in refusal
    await world.skip(seconds=59)
    assert "Let someone else guess" in await bob.guess_by_button(post, "stove")
    assert "Guess 2 of 6" in post
    await world.skip(seconds=1)
    await bob.guess_by_button(post, "stove")
    await ann.guess("abaft")
    await bob.guess_by_button(post, "abbey")
    assert "Guess 5 of 6" in post


async def test_a_player_who_is_alone_need_not_wait(post, ann):
    assert "You got it in 3 guesses" in await ann.win(3)


async def test_a_co_ops_cheater_is_blamed_and_not_its_starter(world, ann, bob, mod):
    await ann.slash("wordle together")
    await bob.guess_by_button(world.posts()[-1], "xxxxx")
    await ann.guess("vogue")
    board = await mod.click(await mod.slash("mod leaderboard"), "Hints and the cheat code")
    assert "**Bob** · cheated in 1" in board
    assert "Ann" not in board
    assert "Bob used the cheat code" in await mod.slash("mod player", player=ann)
    content = (await mod.slash("mod export")).file.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(content))
    assert (row["name"], row["cheated"], row["cheated_by"]) == ("Ann", "no", f"<@{bob.id}>")
    for person, cheated in ((ann, False), (bob, True)):
        (place,) = json.loads((await person.slash("mydata export")).file)["places"]
        assert [game["cheated"] for game in place["games"]] == [cheated]
    assert "Bob used the cheat code" in await mod.pick(board, "Bob")
