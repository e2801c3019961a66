"""Reviews of finished games, and advice for games in progress."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from statistics import fmean
from time import monotonic

import numpy as np

from bot.coach.feedback import Indices
from bot.coach.judge import Judge
from bot.coach.position import Position
from bot.coach.report import Advice, Case, Review, Step
from bot.engine import CHEAT_CODE, MODES, Mode
from bot.words import builtin

TOP_SCORE = 99
MAX_LISTED = 8
MAX_LINE = 40  # where the coach gives up in a mode without a limit


def review(case: Case) -> Review:
    progress = review_some(case, (), inf)
    assert isinstance(progress, Review)
    return progress


def review_some(case: Case, done: tuple[Step, ...], seconds: float) -> Review | tuple[Step, ...]:
    """The review; or, once `seconds` have passed, the steps so far, to be called again with."""
    until = monotonic() + seconds
    judge = opening = _opening(case)
    steps = list(done)
    sampled = opening.position.sampled
    for turn, guess in enumerate(case.guesses):
        after = _play(judge, guess, case.secret)
        if turn >= len(done):
            opener = all(step.word == CHEAT_CODE for step in steps)
            steps.append(_step(judge, guess, case.secret, after.position, opener=opener))
            if monotonic() > until:
                return tuple(steps)
        sampled |= judge.position.sampled
        judge = after
    return Review(
        tuple(steps),
        skill=_mean([step.counted_skill for step in steps]),
        luck=_mean([step.counted_luck for step in steps]),
        coach_line=_coach_line(opening, case.secret),
        sampled=sampled,
    )


def advise(case: Case) -> Advice:
    judge = _opening(case)
    for guess in case.guesses:
        judge = _play(judge, guess, case.secret)
    position = judge.position
    tried = set("".join(guess for guess in case.guesses if guess != CHEAT_CODE))

    def unevenness(letter: str) -> int:
        return abs(2 * sum(letter in word for word in position.sample) - len(position.sample))

    # The letter that comes closest to halving the possible words tells the most.
    untried = set("".join(position.sample)) - tried
    letter = min(sorted(untried.intersection(judge.best) or untried), key=unevenness, default=None)
    return Advice(
        len(position.possible), letter, _masked(judge.best, position.mode), position.sampled
    )


def _opening(case: Case) -> Judge:
    mode = MODES[case.mode]
    # A list may have lost the secret since the game was played.
    missing = (
        ()
        if case.secret in _listed(case.words, mode) and mode.allows(case.secret)
        else (case.secret,)
    )
    return _first_judge(mode, case.hard, case.words, missing, case.closed)


@lru_cache(maxsize=12)
def _first_judge(
    mode: Mode, hard: bool, words: str | tuple[str, ...], extra: tuple[str, ...], closed: bool
) -> Judge:
    """Cached because the opener is by far the slowest guess to choose."""
    secrets = mode.secrets(_listed(words, mode)) + extra
    return Judge(Position.opening(mode, hard, secrets, ours=isinstance(words, str), closed=closed))


def _listed(words: str | tuple[str, ...], mode: Mode) -> tuple[str, ...]:
    return builtin.words(words, mode) if isinstance(words, str) else words


def _play(judge: Judge, guess: str, secret: str) -> Judge:
    stand_in = "" if guess == CHEAT_CODE else judge.position.stand_in(guess, secret)
    return _next_judge(judge, guess, stand_in)


@lru_cache(maxsize=64)
def _next_judge(judge: Judge, guess: str, stand_in: str) -> Judge:
    """Cached because the largest groups, the slowest to judge, come up in game after game."""
    position = judge.position.play(guess, stand_in)
    return judge if position is judge.position else Judge(position)


def _step(judge: Judge, guess: str, secret: str, after: Position, *, opener: bool) -> Step:
    before = judge.position
    suggestion, skill, luck = judge.best, None, None
    if guess != CHEAT_CODE:
        merit = judge.merit(guess)
        # Rounded down, so that the top score means there was nothing better.
        skill, luck = int(TOP_SCORE * merit), _luck(before, guess, secret)
        if merit == 1 and guess not in builtin.offensive(before.mode.language):
            suggestion = guess
    listed = after.possible if len(after.possible) <= MAX_LISTED else ()
    return Step(
        word=guess,
        before=len(before.possible),
        after=len(after.possible),
        remaining=tuple(sorted(set(listed) - builtin.offensive(before.mode.language))),
        skill=skill,
        luck=luck,
        suggestion=_masked(suggestion, before.mode),
        usually_left=float(_words_left(before, suggestion).mean()),
        opener=opener,
    )


def _luck(position: Position, guess: str, secret: str) -> int:
    """The share of possible secrets that would have left more to do, with ties counting half."""
    left = _words_left(position, guess)
    outcome = left[position.possible.index(secret)]
    return round(TOP_SCORE * float(np.mean(left > outcome) + np.mean(left == outcome) / 2))


def _words_left(position: Position, guess: str) -> Indices:
    """How many words `guess` would leave if each possible word were the secret."""
    clues = position.clues(guess)
    left: Indices = np.bincount(clues)[clues]
    if guess in position.possible:
        left[position.possible.index(guess)] = 0
    return left


def _coach_line(judge: Judge, secret: str) -> tuple[str, ...]:
    """It ends on the secret unless the coach would have lost."""
    line: list[str] = []
    for _ in range(judge.position.mode.limit or MAX_LINE):
        if judge.best == secret:
            return (*line, secret)
        line.append(_masked(judge.best, judge.position.mode))
        judge = _play(judge, judge.best, secret)
    return tuple(line)


def _masked(word: str, mode: Mode) -> str:
    return word[0].ljust(len(word), "•") if word in builtin.offensive(mode.language) else word


def _mean(scores: Sequence[int | None]) -> int | None:
    known = [score for score in scores if score is not None]
    return round(fmean(known)) if known else None
