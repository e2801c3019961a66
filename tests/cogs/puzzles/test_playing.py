from bot.cogs.puzzles.service import playing
from bot.cogs.puzzles.service.making import Riddle


async def begin(ann, riddle):
    world = ann.world
    await world.write(lambda db: playing.start(db, world.caller(ann.id, "Ann"), "cinco", riddle))
    return await ann.slash("cinco puzzle")


async def test_the_next_follows_the_players_level(ann):
    assert "Level 1 of 5 · Guess 1 of 3" in await ann.slash("cinco puzzle")
    end = await ann.win()
    assert "You got it in 1 guess" in end
    assert "In-Place then gives the order of" in end
    assert "Level 2 of 5" in await ann.click(end, "Next puzzle")
    assert "Level 2 of 5" in await ann.click(await ann.win(3), "Next puzzle")
    assert "Out of guesses" in await ann.guess(*ann.misses(3))
    assert "Puzzle level **1** of 5" in await ann.slash("stats", game="cinco")
    assert (await ann.stats(game="cinco")).played == 0


async def test_any_word_that_fits_every_row_is_right(ann):
    await begin(ann, Riddle("chair", ("mould", "chain"), 1))
    assert "The word was **CHAIS**" in await ann.guess("chais")


async def test_it_has_no_aids_and_no_review(ann):
    board = await begin(ann, Riddle("chair", ("stare", "share"), 1))
    assert list(board.buttons) == ["Guess", "Notes", "How to play", "Give up"]
    assert "[ih]" not in board
    assert "I don't say whether it fits" in await ann.slash("check", word="chair")
    await ann.win()
    assert "no review" in await ann.slash("review")


async def test_its_rules_are_its_own(ann):
    rules = await ann.click(await ann.slash("cinco puzzle"), "How to play")
    assert "in 3 tries" in rules
    assert "Check" not in rules
    assert "Which word fits every row?" in await ann.click(rules, "Back to my game")


async def test_the_reasoning_tells_a_zero_from_a_row_that_is_used_up(ann):
    await begin(ann, Riddle("exalt", ("shiny", "slate", "flock"), 1))
    end = await ann.win()
    assert "Nothing in **SHINY** matches. Out: H I N S Y." in end
    assert "The rest of **SLATE** must match. In: A E L T." in end
    assert "No more of **FLOCK** can match. Out: C F K O." in end
