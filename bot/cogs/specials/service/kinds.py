"""The kinds of weekly special, one row each, and how the words of each are dealt."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bot.cogs.puzzles.service import making
from bot.engine import USUAL_LENGTH, Game, Mode
from bot.messages import N_
from bot.words import builtin

_POOR_AMONG, _PUZZLE_LEVEL = 40, 3


def _plain(mode: Mode, chance: Random) -> Game:
    """Deal from half of the list, so that a line learnt against the adversary may fail."""
    words = builtin.secrets(builtin.ANSWERS, mode)
    first, *others = chance.sample(words, len(words) // 2)
    return Game.deal(mode, first, others, chance)


def _poor_start(mode: Mode, chance: Random) -> Game:
    secret, *others = chance.sample(builtin.secrets(builtin.ANSWERS, mode), _POOR_AMONG)
    others.sort(key=lambda word: len(set(word)) + sum(mode.clue(word, secret)))
    return Game(mode, secret, guesses=tuple(others[:2]))


def _puzzle(mode: Mode, chance: Random) -> Game:
    riddle = making.make(mode, _PUZZLE_LEVEL, chance)
    return Game(mode, riddle.secret, guesses=riddle.rows)


class Kind(NamedTuple):
    key: str  # It is stored, so it never changes.
    name: str
    rules: str
    base: str = "wordle"
    length: int = USUAL_LENGTH
    hard: bool = False
    deal: Callable[[Mode, Random], Game] = _plain
    parts: int = 1  # games, whose guesses add up
    tries: int | None = None  # If it has a number of these, any word that fits is right.


_ROWS = (
    Kind(
        "sequence",
        N_("Sequence"),
        N_("Four words in turn, and every guess counts for all."),
        "sequence",
    ),
    Kind("six", N_("Six letters"), N_("A Wordle with a word of six letters."), length=6),
    Kind(
        "rescue",
        N_("Rescue"),
        N_("A Wordle in which I have wasted two of your guesses."),
        deal=_poor_start,
    ),
    Kind(
        "puzzles",
        N_("Three puzzles"),
        N_("Three Cinco puzzles. Find the word that fits every row."),
        "cinco",
        deal=_puzzle,
        parts=3,
        tries=making.TRIES,
    ),
    Kind(
        "adversary",
        N_("Adversary"),
        N_("The word dodges your guesses until you corner it."),
        "adversary",
    ),
    Kind(
        "hard",
        N_("Hard mode"),
        N_("A Wordle in which each guess must use the letters that you have found."),
        hard=True,
    ),
    Kind("seven", N_("Seven letters"), N_("A Wordle with a word of seven letters."), length=7),
    Kind("short cinco", N_("Short Cinco"), N_("A Cinco with a word of four letters."), "cinco", 4),
    Kind(
        "greens",
        N_("Greens"),
        N_("A Wordle that shows only the letters in the right spot."),
        "greens",
    ),
    Kind("triple", N_("Triple"), N_("Three Wordles, whose guesses add up."), parts=3),
    Kind(
        "cinco adversary",
        N_("Cinco adversary"),
        N_("A Cinco whose word dodges your guesses."),
        "cinco-adversary",
    ),
    Kind("eight", N_("Eight letters"), N_("A Wordle with a word of eight letters."), length=8),
)
KINDS = {kind.key: kind for kind in _ROWS}


def in_turn(place_id: int, week: int) -> Kind:
    """Go round the table, so that a kind comes again only after all the others."""
    return _ROWS[(place_id + week // 7) % len(_ROWS)]
