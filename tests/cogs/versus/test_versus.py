from random import Random

import pytest

from bot.cogs.versus.codes import Level
from bot.cogs.versus.service import opponent, playing
from bot.cogs.versus.service.opponent import Move
from bot.engine import MODES
from bot.words import builtin


def counts(guess, word):
    return len(set(guess) & set(word)), sum(a == b for a, b in zip(guess, word, strict=True))


@pytest.mark.parametrize("level", Level)
def test_its_guesses_depend_only_on_its_clues(level):
    mode, compared = MODES["cinco"], 0
    words = builtin.secrets(builtin.ANSWERS, mode)
    for seed, hidden in enumerate(Random(1).sample(words, 3)):
        guesses = [move.word for move in opponent.line(mode, level, hidden, seed)]
        assert guesses[-1] == hidden
        assert len(set(guesses)) == len(guesses)
        for known in range(1, min(3, len(guesses))):
            alike = (
                w for w in words if all(counts(g, w) == counts(g, hidden) for g in guesses[:known])
            )
            for other in [word for word in alike if word != hidden][:2]:
                line = opponent.line(mode, level, other, seed)
                assert [move.word for move in line[: known + 1]] == guesses[: known + 1]
                compared += 1
    assert compared


@pytest.fixture
async def board(world, ann):
    """The computer will find Ann's word with its third guess."""
    moves = [Move("mould", 0, 1574), Move("stare", 1, 120), Move("chair", 2, 9)]
    caller = world.caller(ann.id, "Ann")
    await world.write(lambda db: playing.start(db, caller, "cinco", Level.HARD, moves))
    return await ann.slash("board")


async def test_a_board_shows_only_its_guesses_so_far(ann, board):
    board = await ann.guess(*ann.misses(2))
    assert "🤖 **STARE** · Matching 2, In-Place 1" in board
    assert "Guess 3 ·" in board
    why = await ann.click(board, "Why that guess?")
    assert "1 of 1. Words that fit those: 120." in why
    assert "CHAIR" not in why


@pytest.mark.parametrize(("guesses", "result"), [(2, "You beat me!"), (3, "It's a draw!")])
async def test_each_has_the_same_number_of_guesses(ann, board, guesses, result):
    end = await ann.win(guesses)
    assert result in end
    assert ("Giant killer" in end) == (guesses == 2)


async def test_it_can_win(ann, board):
    assert "I found CHAIR with guess 3" in await ann.guess(*ann.misses(3))


@pytest.mark.parametrize(("word", "why"), [("geese", "all be different"), ("qwert", "never guess")])
async def test_it_refuses_a_word_that_it_could_not_find_and_asks_again(ann, word, why):
    refusal = await ann.slash("cinco versus", word=word)
    assert why in refusal
    form = await ann.open_form(refusal, "Try again")
    assert "You hid PLANT" in await ann.submit(form, word="Plant", level=["medium"])


async def test_without_a_word_it_asks_for_one(ann):
    result = await ann.actor.slash(ann.channel, "cinco versus")
    assert result.modal["title"] == "Play against me"
