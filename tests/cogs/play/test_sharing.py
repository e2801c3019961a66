"""Tests that a result is shared once, and without its letters."""

import pytest

from bot.words import builtin
from tests.helpers.contests import begin

CRANE = builtin.words("classic").index("crane")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_share_posts_once(world, ann):
    await ann.slash("wordle start")
    board = await ann.win()
    await ann.click(board, "Share")
    for _ in range(2):
        assert (await ann.click(board, "Share")).text == "You have shared this result already."
    assert len(world.posts()) == 1


async def test_share_has_no_letters(ann):
    await ann.slash("wordle start", seed=CRANE)
    shared = await ann.click(await ann.guess("react", "crane"), "Share")
    assert not shared.private
    assert "**Ann**: 2 guesses\n🟨🟨🟩🟨⬛\n🟩🟩🟩🟩🟩" in shared
    assert "crane" not in shared.text.lower()


async def test_play_on_a_shared_challenge_opens_that_challenge(world, ann, bob, cat):
    await begin("challenge", ann, bob)
    shared = await bob.click(await bob.win(), "Share")
    assert "### Wordle challenge" in await cat.click(shared, "Play")
    assert cat.secret == "vogue"


async def test_play_on_a_shared_past_daily_opens_that_daily(ann, bob):
    await ann.slash("wordle daily", number=3)
    shared = await ann.click(await ann.win(), "Share")
    assert "### Wordle past daily #3" in await bob.click(shared, "Play")
