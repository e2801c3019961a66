"""What helps a learner during a game of Cinco, and afterwards."""

from bot.words import builtin

WORDS = sorted(set(builtin.dictionary()) - set(builtin.words("answers")) - builtin.offensive())[:14]


async def test_a_long_daily_offers_hints_which_keep_the_streak_and_score_nothing(world, card, ann):
    await ann.finish_daily(3, "cinco")
    await world.skip(days=1)
    await ann.slash("cinco daily")
    assert "Hint" not in (await ann.guess(*WORDS[:13])).buttons
    assert "down to one point" in await ann.slash("hint")
    question = await ann.click(await ann.guess(WORDS[13]), "Hint")
    assert "keeps your streak but scores no point" in question
    assert "💡" in await ann.click(question, "Give me a hint")
    end = await ann.win()
    assert "hint used" in end
    assert "2-day streak" in end
    assert "⭐" not in end
    assert "**15 guesses · hint used**: Ann" in world.posts()[-1]
    assert "13 points" in await ann.slash("leaderboard", game="cinco", board="daily")


async def test_a_check_names_the_row_that_rules_a_word_out_and_costs_nothing(ann, rig):
    rig("chair")
    await ann.slash("cinco start")
    board = await ann.guess("mould", "stare")
    checked = await ann.slash("check", word="train")
    assert "Guess 2, STARE, has Matching 2. For TRAIN, it would have 3." in checked
    checked = await ann.slash("check", word="cigar")
    assert "has In-Place 1. For CIGAR, it would have 0." in checked
    checked = await ann.submit(await ann.open_form(board, "Check"), text="chair")
    assert "**CHAIR** fits all your clues" in checked
    assert "in 3 guesses" in await ann.click(checked, "Guess CHAIR")
    assert (await ann.stats()).ranked == 1


async def test_notes_are_on_until_they_are_turned_off(ann, rig):
    rig("chair")
    await ann.slash("cinco start")
    assert "[ih]" in await ann.guess("stare", "share")
    await ann.slash("settings", deduce=False)
    assert "[ih]" not in await ann.slash("board")


async def test_a_review_leads_with_the_clue_that_was_ignored_and_stats_has_its_skill(ann, rig):
    rig("chair")
    await ann.slash("cinco start")
    review = await ann.click(await ann.guess("mould", "cloud", "chair"), "Review")
    assert review.lines[1].startswith("💡 **Next time, check that your guess fits")
    assert "Guess 1, MOULD, has Matching 0. For CLOUD, it would have 4." in review
    skill = review.text.partition("**Skill ")[2].split()[0]
    for _ in range(2):  # worked out, and then stored
        assert f"Recent skill **{skill}** of 99" in await ann.slash("stats")
