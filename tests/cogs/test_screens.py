"""Screens say what is so, to someone who has read nothing else."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


async def test_the_second_hint_says_that_its_letter_is_a_test(ann):
    await ann.slash("wordle start")
    await ann.guess("crane")
    hint = await ann.click(await ann.slash("hint"), "Tell me more")
    assert re.search(r"Test the letter \*\*[A-Z]\*\* next\. It may not be in the word", hint.text)
    hint = await ann.click(hint, "Tell me more")
    assert hint.text.startswith("### Hint · Wordle practice\n")
    assert "It is a test, and may not be the word." in hint


async def test_a_review_is_in_plain_words_and_adds_up(ann):
    await ann.slash("wordle start")
    await ann.guess("crane")
    await ann.slash("hint")
    review = await ann.click(await ann.guess("moist", "rogue", "vogue"), "Review")
    assert "groups" not in review
    assert "Skill is how well a guess used your clues" in review
    assert "Luck is how much more it happened to tell than usual" in review
    assert "You had hints" in review
    assert re.search(r"\*\*1\. CRANE · luck \d+\*\*", review.text)
    assert "**4. VOGUE · skill 99**\nIt was the only word left" in review
    for score in ("skill", "luck"):
        overall, *shown = map(int, re.findall(rf"· {score} (\d+)", review.text))
        assert len(shown) == 3
        assert overall == round(sum(shown) / 3)


async def test_stats_show_a_hinted_win_as_a_win(ann):
    await ann.slash("wordle start")
    await ann.slash("hint")
    await ann.win()
    stats = await ann.slash("stats")
    assert "Played **1** · Won **1**\n-# 1 hinted win\nNo ranked games yet." in stats
    assert "Win rate" not in stats


async def test_stats_switch_between_the_games_played(ann):
    await ann.slash("settings", theme="text")
    for game, guesses in [("cinco", 3), ("wordle", 2)]:
        await ann.slash(f"{game} start")
        await ann.win(guesses)
    stats = await ann.slash("stats")
    assert "### Ann · Wordle" in stats
    assert "Guesses per win **2.00**" in stats
    await ann.click(stats, "Cinco stats")
    assert "### Ann · Cinco" in stats
    assert "Guesses per win **3.00**" in stats
    assert list(stats.buttons) == ["Wordle stats", "All games"]


async def test_help_says_which_letter_of_nanny_is_in_place(ann):
    rules = await ann.slash("help")
    assert "NANNY against CRANE is Matching 2, In-Place 1." in rules
    assert "The N in fourth place is the one in place." in rules


async def test_an_untouched_game_is_replaced_for_free(world, ann):
    await ann.slash("wordle start")
    assert "hard mode" in await ann.slash("wordle start", hard=True)
    assert world.sql("SELECT hard, outcome FROM games") == [(1, None)]


@pytest.mark.parametrize(
    ("command", "options", "cost"),
    [
        ("guess", {"word": "crane"}, "It counts as a loss."),
        ("hint", {}, "It counts as a loss."),
    ],
)
async def test_replacing_any_other_game_warns_first(world, ann, command, options, cost):
    await ann.slash("wordle start")
    await ann.slash(command, **options)
    warning = await ann.click(await ann.slash("wordle start", hard=True), "Start a new game")
    assert warning.text.endswith(cost)
    assert world.sql("SELECT hard, outcome FROM games") == [(0, None)]
    await ann.click(warning, "Give up and start anew")
    assert world.sql("SELECT hard, outcome FROM games ORDER BY id") == [(0, "gave up"), (1, None)]


async def test_replacing_a_game_that_never_ranked_warns_that_it_is_free(world, ann):
    await ann.slash("wordle start", seed=0)
    await ann.slash("hint")
    warning = await ann.click(await ann.slash("wordle start", hard=True), "Start a new game")
    assert warning.text.endswith("it costs you nothing.")
    assert world.sql("SELECT hard, outcome FROM games") == [(0, None)]


async def test_a_finished_daily_says_that_more_is_practice(ann):
    await ann.slash("wordle daily")
    board = await ann.win()
    assert list(board.buttons) == [
        "Today's Cinco",
        "Share",
        "Practise Wordle",
        "Review",
        "See boards",
        "All games",
    ]
    assert "### Wordle practice" in await ann.click(board, "Practise Wordle")


async def test_share_posts_once(world, ann):
    await ann.slash("wordle start")
    board = await ann.win()
    await ann.click(board, "Share")
    for _ in range(2):
        assert (await ann.click(board, "Share")).text == "You have shared this result already."
    assert len(world.posts()) == 1


async def test_the_text_theme_speaks_each_mark(ann):
    await ann.slash("settings", theme="text")
    await ann.slash("wordle start")
    board = await ann.guess("grove")
    assert "Guess 1: GROVE (G elsewhere, R absent, O elsewhere, V elsewhere, E in place)" in board
    assert "In place: E\nIn the word: G O V\nRuled out: R\n" in board


async def test_check_agrees_with_the_current_game(ann, bob, admin):
    await ann.slash("wordle daily")
    await admin.slash("admin words", file=("words.txt", b"qwert"))
    assert "Your current game won't take it" in await ann.slash("check", word="qwert")
    assert "don't know the word QWERT" in await ann.guess("qwert")
    assert (await ann.slash("check", word="crane")).text == "It's a word!"
    assert (await bob.slash("check", word="qwert")).text == "It's a word!"
