"""Sequence and the adversary in Discord."""

import re

import pytest

from bot.engine import LANGUAGES
from bot.words import builtin


async def test_a_sequence_shows_one_word_at_a_time(world, ann):
    await ann.slash("wordle start", mode="sequence")
    first, *later = ann.secret.split()
    board = await ann.guess(first)
    assert "word 2 of 4" in board
    assert f"✅ {first.upper()}" in board
    await world.restart()
    board = await ann.guess("xxxxx")
    assert f"Secret Word is: {later[0]}" in board
    assert later[1] not in board.text.lower()
    board = await ann.guess(*later)
    assert "5 guesses,\nbut only by cheating" in board
    assert "Review" not in board.buttons
    assert "has no review" in await ann.slash("review")


async def test_a_sequence_ranks_and_ends_after_ten_guesses(ann):
    await ann.slash("wordle start", mode="sequence")
    await ann.guess(*ann.secret.split())
    assert "**Ann** · 4.00" in await ann.slash("leaderboard", game="sequence", board="practice")
    await ann.slash("wordle start", mode="sequence")
    secrets = ann.secret.split()
    board = await ann.guess(*[w for w in builtin.words(builtin.ANSWERS) if w not in secrets][:10])
    assert f"The words were **{', '.join(secrets).upper()}**" in board


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("command", "mode"), [("wordle", "adversary"), ("cinco", "adversary")])
async def test_the_adversary_is_cornered_in_every_language(ann, command, mode, language):
    board = await ann.slash(f"{command} start", mode=mode, language=language)
    assert "unranked" in board
    first = ann.secret
    board = await ann.guess(first)
    assert "words left to hide in" in board
    while "Correct!" not in board:
        board = await ann.guess(ann.secret)
    assert ann.secret != first


async def test_the_cheat_code_fixes_the_adversarys_word(world, ann):
    await ann.slash("wordle start", mode="adversary")
    [word] = re.findall(r"Secret Word is: (\w+)", (await ann.guess("crane", "xxxxx")).text)
    assert "only by cheating" in await ann.guess(word)


@pytest.mark.parametrize("mode", ["sequence", "adversary"])
async def test_both_give_hints(world, ann, mode):
    await ann.slash("wordle start", mode=mode)
    shown = await ann.click(await ann.guess(ann.secret.split()[0]), "Hint")
    if "Give me a hint" in shown.buttons:
        shown = await ann.click(shown, "Give me a hint")
    assert "Tell me more" in shown.buttons
    await ann.click(await ann.slash("giveup"), "Yes, give up")
    assert world.sql("SELECT hints, alternatives FROM games") == [(1, None)]


async def test_a_list_needs_four_words_for_a_sequence(admin):
    await admin.upload_words(("few.txt", b"golgi\nactin\nlipid"), name="Cells")
    assert "4 words or more" in await admin.slash("wordle start", mode="sequence", list="Cells")


@pytest.mark.parametrize("board", [{}, {"board": "practice"}])
async def test_the_adversary_has_no_leaderboard(ann, board):
    assert "is unranked" in await ann.slash("leaderboard", game="adversary", **board)
    with pytest.raises(ValueError, match="not enough values"):
        await ann.pick(await ann.slash("leaderboard", game="wordle"), "Adversary")
