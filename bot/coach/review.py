"""Reviews of finished games, and advice on games in progress."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from statistics import fmean
from time import monotonic

import numpy as np

from bot.coach.evaluator import Evaluator
from bot.coach.feedback import Indices
from bot.coach.position import Position
from bot.coach.report import Advice, CoachRequest, GuessReview, Review
from bot.engine import CHEAT_CODE, MODES, Mode
from bot.words import builtin

TOP_SCORE = 99
MAX_LISTED_WORDS = 8
MAX_COACH_GUESSES = 40  # where the coach gives up in a mode without a limit


def review(request: CoachRequest) -> Review:
    """Review a whole game in one call, however long that takes."""
    progress = continue_review(request, (), inf)
    assert isinstance(progress, Review)
    return progress


def continue_review(
    request: CoachRequest, done: tuple[GuessReview, ...], seconds: float
) -> Review | tuple[GuessReview, ...]:
    """Continue a review from the steps that are `done`, for about `seconds`.

    Return the review if it is finished. Otherwise return the steps so far, which the next call
    takes as `done`.
    """
    deadline = monotonic() + seconds
    evaluator = opening = _opening_of(request)
    steps = list(done)
    sampled = opening.position.sampled
    for turn, guess in enumerate(request.guesses):
        after = _play(evaluator, guess, request.secret)
        if turn >= len(done):
            is_scored = CHEAT_CODE not in request.guesses[: turn + 1]  # It shows the secret.
            steps.append(
                _review_guess(
                    evaluator,
                    guess,
                    request.secret,
                    after.position,
                    is_opener=not turn,
                    is_scored=is_scored,
                )
            )
            if monotonic() > deadline:
                return tuple(steps)
        sampled |= evaluator.position.sampled
        evaluator = after
    return Review(
        tuple(steps),
        skill=_mean([step.scored_skill for step in steps]),
        luck=_mean([step.scored_luck for step in steps]),
        coach_guesses=_coach_guesses(opening, request.secret),
        sampled=sampled,
    )


def advise(request: CoachRequest) -> Advice:
    """Return the best next guess, a letter worth testing and the number of words left."""
    evaluator = _opening_of(request)
    for guess in request.guesses:
        evaluator = _play(evaluator, guess, request.secret)
    position = evaluator.position
    tried = set("".join(guess for guess in request.guesses if guess != CHEAT_CODE))

    def distance_from_half(letter: str) -> int:
        return abs(2 * sum(letter in word for word in position.sample) - len(position.sample))

    # The letter that comes closest to halving the possible words tells the most.
    untried = set("".join(position.sample)) - tried
    choices = sorted(untried.intersection(evaluator.best) or untried)
    last_guess = position.guesses_left == 1
    if last_guess:  # It is too late to test a letter, so name one that the secret has.
        choices = sorted(set(request.secret) - tried)
    letter = min(choices, key=distance_from_half, default=None)
    best = evaluator.best
    if last_guess and letter and letter not in best:
        best = next(word for word in position.possible if letter in word)
    guess = _masked(best, position.mode)
    return Advice(len(position.possible), letter, guess, position.sampled, last_guess)


def _opening_of(request: CoachRequest) -> Evaluator:
    """Return the evaluator for the position before the game's first guess."""
    mode = MODES[request.mode]
    # A list may have lost the secret since the game was played.
    listed = request.secret in _list_words(request.words, mode) and mode.allows(request.secret)
    missing = () if listed else (request.secret,)
    return _opening_evaluator(mode, request.hard, request.words, missing, request.listed_only)


@lru_cache(maxsize=12)
def _opening_evaluator(
    mode: Mode, hard: bool, words: str | tuple[str, ...], extra: tuple[str, ...], listed_only: bool
) -> Evaluator:
    """Build a list's first evaluator, cached since the opener is by far the slowest to choose."""
    secrets = mode.secrets(_list_words(words, mode)) + extra
    key = words if isinstance(words, str) else None
    return Evaluator(Position.opening(mode, hard, secrets, key=key, listed_only=listed_only))


def _list_words(words: str | tuple[str, ...], mode: Mode) -> tuple[str, ...]:
    return builtin.words(words, mode) if isinstance(words, str) else words


def _play(evaluator: Evaluator, guess: str, secret: str) -> Evaluator:
    """Return the evaluator after the guess. Secrets that give the same clue share a cache entry."""
    equivalent_secret = (
        "" if guess == CHEAT_CODE else evaluator.position.equivalent_secret(guess, secret)
    )
    return _next_evaluator(evaluator, guess, equivalent_secret)


@lru_cache(maxsize=64)
def _next_evaluator(evaluator: Evaluator, guess: str, equivalent_secret: str) -> Evaluator:
    """Build the evaluator for the position after the guess.

    It is cached because the largest groups, which are the slowest, come up in game after game.
    """
    position = evaluator.position.play(guess, equivalent_secret)
    return evaluator if position is evaluator.position else Evaluator(position)


def _review_guess(
    evaluator: Evaluator,
    guess: str,
    secret: str,
    after: Position,
    *,
    is_opener: bool,
    is_scored: bool,
) -> GuessReview:
    before = evaluator.position
    offensive = builtin.offensive(before.mode.language)
    suggestion, skill, luck = evaluator.best, None, None
    if is_scored:
        quality = evaluator.quality(guess)
        # Rounded down, so that the top score means there was nothing better.
        skill, luck = int(TOP_SCORE * quality), _luck(before, guess, secret)
        if quality == 1 and guess not in offensive:
            suggestion = guess
    listed = after.possible if len(after.possible) <= MAX_LISTED_WORDS else ()
    return GuessReview(
        word=guess,
        before=len(before.possible),
        after=len(after.possible),
        remaining=tuple(sorted(set(listed) - offensive)),
        skill=skill,
        luck=luck,
        suggestion=_masked(suggestion, before.mode),
        mean_words_left=float(_words_left(before, suggestion).mean()),
        own_words_left=float(_words_left(before, guess).mean()) if is_scored else 0,
        is_opener=is_opener,
    )


def _luck(position: Position, guess: str, secret: str) -> int:
    """Score the share of possible secrets that would have left more words, with ties as half."""
    left = _words_left(position, guess)
    outcome = left[position.possible.index(secret)]
    return round(TOP_SCORE * float(np.mean(left > outcome) + np.mean(left == outcome) / 2))


def _words_left(position: Position, guess: str) -> Indices:
    """Return how many words `guess` would leave if each possible word were the secret."""
    clues = position.clues(guess)
    left: Indices = np.bincount(clues)[clues]
    if guess in position.possible:
        left[position.possible.index(guess)] = 0
    return left


def _coach_guesses(evaluator: Evaluator, secret: str) -> tuple[str, ...]:
    """Return the guesses that the coach would play, which end on the secret unless it loses."""
    guesses: list[str] = []
    for _ in range(evaluator.position.mode.limit or MAX_COACH_GUESSES):
        if evaluator.best == secret:
            return (*guesses, secret)
        guesses.append(_masked(evaluator.best, evaluator.position.mode))
        evaluator = _play(evaluator, evaluator.best, secret)
    return tuple(guesses)


def _masked(word: str, mode: Mode) -> str:
    """Return the word, with all but its first letter hidden if it is offensive."""
    return word[0].ljust(len(word), "•") if word in builtin.offensive(mode.language) else word


def _mean(scores: Sequence[int | None]) -> int | None:
    known = [score for score in scores if score is not None]
    return round(fmean(known)) if known else None
