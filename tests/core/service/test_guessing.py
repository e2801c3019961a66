"""Guesses that win, lose, cheat or are refused."""

import pytest

from bot.words import builtin

CRANE = builtin.words("classic").index("crane")


async def test_a_game_of_cinco(ann):
    assert (await ann.slash("cinco start", seed=1592)).private
    board = await ann.guess("stove", "hello")
    assert "**Matching: 2**\n-# 2 letters of HELLO are in my word.\n**In-Place: 0**" in board
    assert "[us] [ut] [uo] [uv] [ue]\u20023 · 1" in board
    assert list(board.buttons) == ["Guess", "Check", "Notes", "Hint", "How to play", "Give up"]
    assert "vogue" not in board.text.lower()
    board = await ann.guess("VOGUE")
    assert "Correct! You got it in 3 guesses." in board
    assert f"**VOGUE**.\n-# Meaning: {builtin.definition('vogue')}" in board
    assert list(board.buttons) == ["Play again", "Share", "Review", "Main menu"]


async def test_six_misses_are_one_loss(world, ann):
    await ann.slash("wordle start", seed=CRANE)
    assert "Out of guesses" in await ann.guess(*ann.misses(6))
    assert "This game is over" in await ann.guess("crane")
    assert world.sql("SELECT outcome, turns FROM games") == [("lost", 6)]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("aeiou", "don't know the word AEIOU"),
        ("cran3", "can only have letters"),
        ("@everyone", "can only have letters"),
        ("cranes", "5 letters"),
        ("Cloud", "tried already"),
        ("moist", "letter 1 must be C"),
    ],
)
async def test_a_refused_word_is_private_free_and_keeps_the_board(ann, word, reason):
    await ann.slash("wordle start", seed=CRANE, hard=True, public=True)
    board = await ann.guess("cloud", word)
    assert reason in board
    assert "Guess 2 of 6" in board
    assert board.private
    assert "Guess" in board.buttons


async def test_cheating_is_flagged_wherever_the_result_is(ann):
    await ann.slash("cinco start", seed=2346)
    assert "Secret Word is: credo" in await ann.guess("draft", "xxxxx")
    board = await ann.guess("greed", "credo")
    assert "Correct! You got it in 4 guesses,\nbut only by cheating." in board
    assert "4 guesses, only by cheating" in await ann.click(board, "Share")
