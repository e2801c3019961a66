import re


async def test_hints_come_in_steps_and_make_the_game_rank_as_a_loss(world, ann):
    await ann.slash("wordle start")
    await ann.guess("abaft")
    hints = [await ann.slash("hint") for _ in range(4)]
    assert [hint.text.count("💡") for hint in hints] == [1, 2, 3, 3]
    assert all(hint.private for hint in hints)
    assert re.search(r"A good guess is \*\*[A-Z]{5}\*\*", hints[2].text)
    await ann.guess("abbes")
    assert (await ann.slash("hint")).text.count("💡") == 1
    board = await ann.win()
    assert "hinted · ranks as a loss" in board
    assert "hinted" in await ann.click(board, "Share")
    assert "No ranked results yet" in await ann.slash("leaderboard")


async def test_no_hints_in_dailies_or_contests(world, ann):
    for command, options in [
        ("wordle daily", {}),
        ("cinco daily", {"number": 1}),
        ("cinco together", {}),
    ]:
        await ann.slash(command, **options)
        assert "Hints are for practice games" in await ann.slash("hint")
    assert world.sql("SELECT sum(hints) FROM games") == [(0,)]


async def test_a_review_is_private_and_waits_for_the_end(ann):
    await ann.slash("wordle start", seed=412351, public=True)
    await ann.guess("stuff", "xxxxx", "tonic")
    assert "Finish the game first" in await ann.slash("review")
    review = await ann.click(await ann.guess("toxin"), "Review")
    assert review.private
    assert re.search(r"1\. STUFF · luck \d+\*\*\nOf 5,757 possible, \d+ words still", review.text)
    assert re.search(r"3\. TONIC · skill \d+ · luck \d+\*\*", review.text)
    assert "**2. XXXXX**\nThe cheat code is not scored." in review
    assert "4. TOXIN · skill 99" in review
    assert re.search(r"The coach would have won in \d guesses: .*TOXIN", review.text)
    await ann.slash("cinco start")
    assert (await ann.slash("review")).text == review.text


async def test_a_long_review_has_pages(ann):
    await ann.slash("cinco start", seed=1592)
    await ann.guess(*ann.misses(9), "hello", "stove", "vogue")
    review = await ann.slash("review")
    assert "12. VOGUE" not in review
    await ann.click(review, "Next")
    assert "12. VOGUE" in review


async def test_the_coach_uses_the_servers_own_list(ann, admin):
    await admin.slash("admin words", file=("ours.txt", "señor\nniños\nbaños".encode()))
    await ann.slash("wordle start")
    assert "**3 words** could still be" in await ann.slash("hint")
    assert "You found it among 3 possible words" in await ann.click(await ann.win(), "Review")
