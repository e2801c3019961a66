"""The computer's guesses, which follow from its clues and a seed alone."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.cogs.versus.codes import Level
from bot.engine import Mode, Turn
from bot.engine.fitting import fitting
from bot.words import builtin


class Habits(NamedTuple):
    vocabulary: float  # the share of the secret words that come to mind at first
    attention: float  # the chance of heeding each clue but the last
    compared: int  # how many words that fit are compared


HABITS = {
    Level.EASY: Habits(0.5, 0.1, 1),
    Level.MEDIUM: Habits(0.75, 0.4, 1),
    Level.HARD: Habits(1, 1, 40),
}
_JUDGED_ON = 300  # words


class Move(NamedTuple):
    word: str
    heeded: int  # clues
    fitted: int  # how many words that it knows fit those


def line(mode: Mode, level: Level, hidden: str, seed: int) -> list[Move]:
    """Play a whole game. This is the referee, which alone knows the word."""
    moves: list[Move] = []
    turns: list[Turn] = []
    while not moves or moves[-1].word != hidden:
        moves.append(choose(mode, level, turns, seed))
        turns.append(Turn(moves[-1].word, mode.clue(moves[-1].word, hidden)))
    return moves


def choose(mode: Mode, level: Level, turns: Sequence[Turn], seed: int) -> Move:
    habits, chance = HABITS[level], Random(f"{seed} {len(turns)}")
    heeded = [turn for turn in turns[:-1] if chance.random() < habits.attention] + [*turns[-1:]]
    answers = builtin.secrets(builtin.ANSWERS, mode)
    known = Random(seed).sample(answers, round(habits.vocabulary * len(answers)))
    # It thinks of more words only once none of the nearer ones can be right.
    for words in (known, answers):
        if fitting(mode, words, turns):
            break
    else:
        words = tuple(filter(mode.allows, fitting(mode, builtin.dictionary(mode), turns)))
    unwanted = {*(turn.word for turn in turns), *builtin.offensive(mode.language)}
    options = [word for word in fitting(mode, words, heeded) if word not in unwanted]
    compared = chance.sample(options, min(habits.compared, len(options)))
    judges = chance.sample(options, min(_JUDGED_ON, len(options)))

    def words_left(guess: str) -> int:
        return sum(size * size for size in Counter(mode.clue(guess, w) for w in judges).values())

    return Move(min(compared, key=words_left), len(heeded), len(options))
