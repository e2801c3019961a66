"""A board's buttons, and who sees which message."""

from datetime import timedelta

import discord
import pytest

from bot.words import builtin

CRANE = builtin.words("classic").index("crane")


@pytest.mark.parametrize("by_button", [False, True])
async def test_only_the_player_sees_a_public_games_reveal(world, ann, by_button):
    board = await ann.slash("cinco start", seed=2346, public=True)
    board = await (ann.guess_by_button(board, "xxxxx") if by_button else ann.guess("xxxxx"))
    assert [(m.private, m.text) for m in board.followups] == [(True, "Secret Word is: credo")]
    await ann.guess("draft")
    await ann.slash("board")
    assert len(world.posts()) >= 3
    assert not any("credo" in post.text.lower() for post in world.posts())


async def test_buttons_and_open_forms_outlive_a_restart(world, ann):
    board = await ann.slash("wordle start", seed=CRANE)
    await world.skip(minutes=20)
    form = await ann.open_form(board)
    await world.restart()
    assert (await ann.submit(form, text="crate")).id == board.id
    await world.restart(timedelta(days=2))
    await ann.guess_by_button(board, "crane")
    assert "in 2 guesses" in board
    assert "Guess 1 of 6" in await ann.click(board, "Play again")


async def test_only_the_owner_can_use_the_buttons(world, ann, bob):
    board = await ann.slash("wordle start", public=True)
    for label in ("Guess", "Give up"):
        assert "someone else's game" in await bob.click(board, label)
    assert (await ann.click(board, "Give up")).private
    assert "Guess 1 of 6" in board
    board = await ann.win()
    for label in ("Share", "Play again", "Review"):
        refusal = await bob.click(board, label)
        assert refusal.private
        assert "someone else's game" in refusal


async def test_a_public_game_ends_in_public_even_from_a_private_copy(world, ann):
    await ann.slash("wordle start", seed=CRANE, public=True)
    await ann.guess_by_button(await ann.guess("aeiou"), "crane")
    assert "in 1 guess" in world.posts()[-1]


class TestTheLastScreen:
    async def test_it_says_where_the_player_stands(self, world, ann):
        await world.crowd_wins_daily({"A": 1, "B": 2, "C": 2, "D": 3, "E": 5, "F": 6, "G": 6})
        await ann.slash("wordle daily")
        end = await ann.win(3)
        assert "You're **#4 of 8** so far." in end

    async def test_it_offers_the_other_daily_until_that_is_played(self, ann):
        await ann.slash("wordle daily")
        end = await ann.win()
        assert "You're the first to finish it here." in end
        assert [label for label in end.buttons if "Today" in label] == ["Today's Cinco"]
        await ann.click(end, "Today's Cinco")
        assert [label for label in (await ann.win()).buttons if "Today" in label] == []

    async def test_a_shared_result_has_a_play_button(self, ann, bob):
        await ann.slash("wordle daily")
        shared = await ann.click(await ann.win(), "Share")
        board = await bob.click(shared, "Play")
        assert (shared.private, board.private) == (False, True)
        assert "Wordle daily #10\n-# Guess 1 of 6" in board


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_public_game_where_replies_must_be_private_has_one_board(world, ann, monkeypatch):
    denied = discord.PermissionOverwrite(use_external_apps=False)
    overwrites = {world.server.default_role: denied}
    ann = ann.at(world.server.create_text_channel("strict", overwrites=overwrites))
    world.as_user_install(monkeypatch)
    board = await ann.slash("wordle start", public=True)
    answer = await ann.guess_by_button(board, "crane")
    assert answer.private
    assert "Guess 2" in answer
    assert not answer.followups


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_finished_daily_says_that_more_is_practice(ann):
    await ann.finish_daily(mode="cinco")
    await ann.slash("wordle daily")
    board = await ann.win()
    assert list(board.buttons) == [
        "Share",
        "Practise Wordle",
        "Review",
        "See boards",
        "Main menu",
    ]
    assert "### Wordle practice" in await ann.click(board, "Practise Wordle")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_refusal_is_the_last_line_above_the_buttons(ann):
    await ann.slash("cinco start")
    await ann.guess(*ann.misses(9))
    assert "I don't know the word AEIOU." in (await ann.guess("aeiou")).lines[-1]


@pytest.mark.usefixtures("no_uploads")
async def test_a_board_names_its_language_unless_it_is_the_readers(ann):
    assert "English" not in await ann.slash("wordle daily")
    assert "Deutsch" in await ann.slash("wordle start", language="de")
    await ann.pick(await ann.slash("settings"), "Messages in Español")
    assert "inglés" in await ann.slash("wordle daily")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_long_coop_names_only_its_newest_guesser(world, ann, bob):
    await ann.slash("cinco together")
    for player, word in zip([ann, bob] * 4, ann.misses(8), strict=True):
        await player.guess(word)
    post = world.posts()[0]
    rows = [index for index, line in enumerate(post.lines) if " · " in line and "[" in line]
    assert len(rows) == 8
    grid = post.lines[rows[0] : rows[-1] + 2]
    assert ["Ann" in line or "Bob" in line for line in grid] == [False] * 8 + [True]
    assert grid[-1] == "-# Bob"
