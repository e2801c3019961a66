import pytest

from bot.cogs.lessons.service import STEPS

OFFER = "New to it? Press **Learn Cinco**."


async def test_a_newcomer_is_led_through_it_by_its_buttons(ann):
    menu = await ann.slash("play")
    assert OFFER in menu
    board = await ann.click(await ann.click(menu, "Learn Cinco"), "Start")
    for number, step in enumerate(STEPS, 1):
        for wrong in set(step.choices) - {step.answer}:
            assert step.help in await ann.click(board, wrong.upper())
            assert f"Step {number} of 6" in board
        board = await ann.click(board, step.answer.upper())
    assert "Not that one" in await ann.guess_by_button(board, "chaos")
    end = await ann.guess_by_button(board, "chair")
    assert "You found it!" in end
    assert "Graduate" in end
    assert "Cinco daily #10" in await ann.click(end, "Today's Cinco")
    assert OFFER not in await ann.slash("play")
    assert (await ann.stats(game="cinco")).played == 0


@pytest.mark.parametrize(
    ("steps", "counts"), [(1, (0, 0)), (2, (2, 1)), (3, (3, 2)), (4, (4, 0)), (5, (4, 4))]
)
async def test_its_text_agrees_with_the_counts(ann, steps, counts):
    await ann.slash("cinco learn")
    board = await ann.guess(*(step.answer for step in STEPS[:steps]))
    assert "**Matching: {}** · **In-Place: {}**".format(*counts) in board


async def test_it_is_resumed_and_has_no_cheat_code(ann):
    await ann.slash("cinco learn")
    assert "won't need the cheat code" in await ann.guess("mould", "xxxxx")
    assert "Step 2 of 6" in await ann.slash("cinco learn")


async def test_unranked_practice_has_free_hints_and_stays_unranked(ann):
    ways = await ann.click(await ann.slash("play"), "Learn Cinco")
    board = await ann.click_id(ways, "casual:cinco")
    assert "unranked" in board
    assert "counts as a loss" not in await ann.click(board, "Hint")
    assert "unranked" in await ann.click(await ann.win(), "Play again")
    assert (await ann.stats(game="cinco")).ranked == 0


async def test_in_a_dm_it_leads_on_to_the_servers_daily(world, ann):
    await world.restart()  # at which the bot notes the servers that it is in
    await ann.finish_daily(3)
    dm, guesses = ann.in_dm(), [*(step.answer for step in STEPS), "chair"]
    await dm.slash("cinco learn")
    question = await dm.click(await dm.guess(*guesses), "Today's Cinco")
    assert list(question.buttons) == ["Test server", "Just me"]

    await dm.click(await dm.click(await dm.slash("play"), "Learn Cinco"), "Start")
    board = await dm.click(await dm.guess(*guesses), "Today's Cinco")
    assert board.plain_lines[:2] == ["📍 Test server", "Cinco daily #10"]


async def test_it_is_still_offered_to_someone_who_gave_up_on_a_puzzle(ann):
    question = await ann.click(await ann.slash("cinco puzzle"), "Give up")
    assert "You gave up" in await ann.click(question, "Yes, give up")
    assert OFFER in await ann.slash("play")
