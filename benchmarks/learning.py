"""How models of casual players fare at Cinco, how well the computer plays, and how fast.

A model thinks of five secret words that suit the marks on its screen, and plays the one that
contradicts the fewest rows. None of its numbers has been fitted to people.
"""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from random import Random
from statistics import fmean, median

from benchmarks.table import Row
from bot.cogs.puzzles.service import making
from bot.cogs.versus.codes import Level
from bot.cogs.versus.service import opponent
from bot.engine import LANGUAGES, MODES, Mark, Notes, Turn, known_letters
from bot.engine.deduction import LetterSolver, constraints_of
from bot.words import builtin

GAMES, LONG_GAME = 500, 15
_MODE, _THOUGHTS, _GIVES_UP = MODES["cinco"], 5, 60
_WORDS = builtin.secrets(builtin.ANSWERS, _MODE)

Marking = Callable[[Sequence[Turn]], Notes]
# Returns the words that a tip would have a player choose among, or none if it has no advice.
Tip = Callable[[Sequence[Turn], Notes], list[str]]


def _zeros_only(turns: Sequence[Turn]) -> Notes:
    known = known_letters(turns)
    outside = frozenset(letter for letter, mark in known.items() if mark is Mark.ABSENT)
    return Notes(frozenset(known) - outside, outside)


def _automatic(turns: Sequence[Turn]) -> Notes:
    solver = LetterSolver(constraints_of(turns), _MODE.language.alphabet, _MODE.length)
    return solver.conclusions(Notes()) or Notes()


def _no_tip(turns: Sequence[Turn], notes: Notes) -> list[str]:
    return []


def _one_letter(turns: Sequence[Turn], notes: Notes) -> list[str]:
    if not turns or len(notes.inside) == _MODE.length:
        return []
    last, decided = set(turns[-1].word), notes.inside | notes.outside
    return [word for word in _WORDS if len(new := set(word) - last) == 1 and not new & decided]


def _fresh_for(guesses: int) -> Tip:
    def tip(turns: Sequence[Turn], notes: Notes) -> list[str]:
        tried = {letter for turn in turns for letter in turn.word}
        return [word for word in _WORDS if tried.isdisjoint(word)] if len(turns) < guesses else []

    return tip


def _contradicted(word: str, turns: Sequence[Turn]) -> int:
    return sum(_MODE.clue(turn.word, word) != turn.clue for turn in turns)


def _play(secret: str, marking: Marking, tip: Tip, rounds: int, chance: Random) -> int:
    """Return the guesses taken. With more `rounds`, it thinks again if Check rejects all five."""
    turns: list[Turn] = []
    while len(turns) < _GIVES_UP and not (turns and turns[-1].word == secret):
        notes, played = marking(turns), {turn.word for turn in turns}
        advised = [word for word in tip(turns, notes) if word not in played]
        pool = advised or [
            word
            for word in _WORDS
            if word not in played and notes.inside <= set(word) and notes.outside.isdisjoint(word)
        ]
        thoughts = chance.sample(pool, min(len(pool), _THOUGHTS * rounds))
        word = min(thoughts, key=lambda each: _contradicted(each, turns))
        turns.append(Turn(word, _MODE.clue(word, secret)))
    return len(turns)


_MODELS: dict[str, tuple[Marking, Tip, int]] = {
    "Without notes or Check": (_zeros_only, _no_tip, 1),
    "With automatic notes": (_automatic, _no_tip, 1),
    "… and thinking again once when Check says no": (_automatic, _no_tip, 2),
    "Notes, and the tip to change one letter": (_automatic, _one_letter, 1),
    "Notes, and the tip to open with two words of new letters": (_automatic, _fresh_for(2), 1),
    "Notes, and the tip to open with three": (_automatic, _fresh_for(3), 1),
}


async def rows() -> AsyncIterator[Row]:
    secrets = Random(0).sample(_WORDS, GAMES)
    for name, model in _MODELS.items():
        chance = Random(0)
        taken = [_play(secret, *model, chance) for secret in secrets]
        long_games = sum(each >= LONG_GAME for each in taken) / GAMES
        middle = f"median {median(taken):.0f}, mean {fmean(taken):.1f}"
        yield Row(name, f"{middle}; {long_games:.0%} of {LONG_GAME} or more")
    for level in Level:
        began = time.process_time()
        lengths = [len(opponent.line(_MODE, level, word, n)) for n, word in enumerate(secrets)]
        each = (time.process_time() - began) / GAMES * 1000
        measured = f"mean {fmean(lengths):.1f} guesses; {each:.0f} ms for all of them"
        yield Row(f"The computer at its {level} level", measured, "< 300 ms a move", each < 300)
    for number in making.LEVELS:
        times, hits = [], 0
        for seed, language in enumerate([*LANGUAGES.values()] * 5):
            began = time.process_time()
            hits += making.make(_MODE.variant(language), number, Random(seed)).level == number
            times.append((time.process_time() - began) * 1000)
        measured = f"median {median(times):.0f} ms; {hits} of {len(times)} at that level"
        yield Row(
            f"A puzzle of level {number}, in every language",
            measured,
            "< 300 ms",
            median(times) < 300,
        )
