"""Tests that giving up asks for confirmation."""

from bot.words import builtin

CRANE = builtin.words("classic").index("crane")


async def test_giving_up_is_confirmed(world, ann):
    await ann.slash("wordle start", seed=CRANE)
    question = await ann.slash("giveup")
    assert world.sql("SELECT outcome FROM games") == [(None,)]
    assert "The word was **CRANE**" in await ann.click(question, "Yes, give up")
    assert world.sql("SELECT outcome FROM games") == [("gave up",)]
