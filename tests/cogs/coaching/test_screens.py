"""The hints and reviews that players see, and how reviews share the worker."""

import asyncio
import re

import pytest

from bot.coach.report import Review
from bot.cogs.coaching import screens as coaching_screens
from bot.worker import Worker
from tests.helpers.event_loop import let_others_run

ANN, BOB, CAT = 1, 2, 3


async def guess_by_guess(person, board):
    return await person.click(await person.click(board, "Review"), "Guess by guess")


class Watched(Worker):
    """A review's case is its owner's name here, and it takes three slices."""

    def __init__(self):
        super().__init__()
        self.order, self.go = [], asyncio.Event()

    async def _run_in_process(self, job, name, done=None):
        self.order.append(name)
        await self.go.wait()
        await asyncio.sleep(0)
        if done is None or len(done) < 2:
            return (*(done or ()), "step")
        return Review((), skill=None, luck=None, coach_guesses=(), sampled=False)


@pytest.fixture
async def reviewing():
    worker = Watched()
    asked = [
        coaching_screens._review(worker, ANN, "Ann"),
        coaching_screens._review(worker, BOB, "Bob"),
    ]
    reviews = list(map(asyncio.create_task, asked))
    await let_others_run()
    return worker, reviews


async def test_hints_come_in_steps_and_make_the_game_rank_as_a_loss(world, ann):
    await ann.slash("wordle start")
    await ann.guess("abaft")
    first = await ann.click(await ann.slash("hint"), "Give me a hint")
    hints = [first, *[await ann.slash("hint") for _ in range(3)]]
    assert [hint.text.count("💡") for hint in hints] == [1, 2, 3, 3]
    assert all(hint.private for hint in hints)
    assert re.search(r"Try \*\*[A-Z]{5}\*\*", hints[2].text)
    await ann.guess("abbes")
    assert (await ann.slash("hint")).text.count("💡") == 1
    board = await ann.win()
    assert "hint used · counts as a loss" in board
    assert "hint used" in await ann.click(board, "Share")
    assert "Ann" not in await ann.slash("leaderboard")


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
    assert re.search(r"The coach would have won in \d guesses: .*TOXIN", review.text)
    await ann.slash("cinco start")
    assert (await ann.slash("review")).text == review.text
    await ann.click(review, "Guess by guess")
    assert re.search(r"STUFF\*\* · luck \d+\n5,757 words fit before\. Now \d+ fit\.", review.text)
    for guess in ("2. XXXXX", "3. TONIC", "4. TOXIN"):
        assert f"**{guess}**\nNothing is scored from the cheat code on." in review


async def test_a_long_review_has_pages(ann):
    await ann.slash("cinco start", seed=1592)
    review = await guess_by_guess(ann, await ann.guess(*ann.misses(9), "hello", "stove", "vogue"))
    for _ in range(2):
        assert "12. VOGUE" not in review
        await ann.click(review, "Next")
    assert "12. VOGUE" in review


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_review_compares_averages_with_averages(ann):
    await ann.slash("wordle start")
    review = await guess_by_guess(ann, await ann.guess("fuzzy", "moist", "vogue"))
    averages = re.findall(r"leaves ([\d,]+) words, and the coach's \w+ leaves (\d+)", review.text)
    assert averages
    assert all(int(own.replace(",", "")) > int(coachs) for own, coachs in averages)


async def test_a_guess_that_rules_words_out_has_some_skill(ann, admin):
    words = "baker\ncaker\nfaker\nlaker\nmaker\nraker\ntaker\nwaker"
    await admin.upload_words(("ours.txt", words.encode()))
    await ann.slash("wordle start")
    other = "maker" if ann.secret == "baker" else "baker"
    review = await guess_by_guess(ann, await ann.guess("jiggy", other, ann.secret))
    assert re.search(rf"{other.upper()}\*\* · skill [1-9]", review.text)


async def test_the_coach_uses_the_servers_own_list(ann, admin):
    await admin.upload_words(("ours.txt", "señor\nniños\nbaños".encode()))
    await ann.slash("wordle start")
    assert "**3 words** still fit" in await ann.slash("hint")
    assert "You found it among 3 possible words" in await guess_by_guess(ann, await ann.win())


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_the_second_hint_says_that_its_letter_is_a_test(ann):
    await ann.slash("wordle start")
    await ann.guess("crane")
    hint = await ann.click(await ann.slash("hint"), "Give me a hint")
    hint = await ann.click(hint, "Tell me more")
    assert re.search(r"Try a word with \*\*[A-Z]\*\* in it\. Right or wrong", hint.text)
    hint = await ann.click(hint, "Tell me more")
    assert hint.text.startswith("### Hint · Wordle practice\n")
    assert "It may not be the secret word, but it narrows things down a lot." in hint


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_review_is_in_plain_words_and_adds_up(ann):
    await ann.slash("wordle start")
    await ann.guess("crane")
    await ann.click(await ann.slash("hint"), "Give me a hint")
    review = await ann.click(await ann.guess("moist", "rogue", "vogue"), "Review")
    assert "groups" not in review
    assert "Skill 99 is as good as the coach, my computer player. Luck 50 is average." in review
    assert "You used a hint" in review
    summary = review.text.lower()
    await ann.click(review, "Guess by guess")
    assert re.search(r"\*\*1\. CRANE\*\* · luck \d+\n", review.text)
    assert "**4. VOGUE** · skill 99\nIt was the only word left" in review
    for score in ("skill", "luck"):
        overall = int(re.search(rf"\b{score} (\d+)", summary)[1])
        shown = list(map(int, re.findall(rf"\b{score} (\d+)", review.text)))
        assert len(shown) == 3
        assert overall == round(sum(shown) / 3)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_review_says_that_one_word_fits(ann):
    await ann.slash("wordle start")
    review = await guess_by_guess(ann, await ann.guess("vague", "vogue"))
    assert "Now 1 fits." in review


async def test_reviews_take_turns_and_a_hint_goes_first(reviewing):
    worker, reviews = reviewing
    hint = asyncio.create_task(worker.run_urgently(CAT, None, "hint"))
    await let_others_run()
    worker.go.set()
    await asyncio.gather(hint, *reviews)
    assert worker.order == ["Ann", "hint", "Bob", "Ann", "Bob", "Ann", "Bob"]


@pytest.mark.parametrize("cancelled", [0, 1], ids=["running", "waiting"])
async def test_a_cancelled_review_holds_nobody_up(reviewing, cancelled):
    worker, reviews = reviewing
    reviews.pop(cancelled).cancel()
    worker.go.set()
    assert isinstance(await reviews[0], Review)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_review_of_a_long_game_says_that_it_covers_part(world, ann, monkeypatch):
    monkeypatch.setattr("bot.cogs.coaching.service.REVIEWED_GUESSES", 3)
    await ann.slash("wordle start")
    await ann.guess("rogue", "vague", "crane", "stove", "vogue")
    assert "This covers the first 3 guesses of 5." in await ann.slash("review")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_typed_hint_asks_before_it_makes_a_game_a_loss(world, ann):
    await ann.slash("wordle start")
    question = await ann.slash("hint")
    assert "counts as a loss" in question
    assert world.sql("SELECT hints FROM games") == [(0,)]
    await ann.click(question, "Give me a hint")
    assert world.sql("SELECT hints FROM games") == [(1,)]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_hint_with_one_guess_left_could_still_win(ann):
    await ann.slash("wordle start")
    await ann.guess("fuzzy", "puppy", "mummy", "kayak", "dizzy")
    first = await ann.click(await ann.slash("hint"), "Give me a hint")
    second = await ann.click(first, "Tell me more")
    assert re.search(r"The word has the letter \*\*[VOGE]\*\*", second.text)
    assert "fits all your clues" in await ann.click(second, "Tell me more")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_stats_show_hinted_games_as_losses_when_there_are_no_others(ann):
    await ann.slash("wordle start")
    await ann.click(await ann.slash("hint"), "Give me a hint")
    await ann.win()
    stats = await ann.stats()
    assert (stats.ranked, stats.win_rate) == (1, "0%")
