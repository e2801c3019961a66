"""Measure the solver on two word lists, and reviews on the built-in ones.

Run it as `python -m benchmarks.solver ANSWERS GUESSES [--long EFFORT]`.
"""

import argparse
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from bot.coach.report import CoachRequest
from bot.coach.review import review
from bot.coach.strategy import Solver
from bot.engine import MODES, Game, Mode
from bot.words import builtin
from bot.words.reader import read_path

GAMES = 100
FIRST_REVIEW = (
    "from bot.coach.report import CoachRequest; from bot.coach.review import review; review({})"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    parser.add_argument("--long", type=int, metavar="EFFORT", help="add Cinco with any opener")
    args = parser.parse_args()
    answers, guesses = read_path(args.answers).words, read_path(args.guesses).words

    runs: list[tuple[str, str | None, bool, int]] = [
        ("wordle", "salet", False, 1),
        ("wordle", "salet", True, 1),
        ("cinco", "stare", False, 1),
    ]
    if args.long:
        runs.append(("cinco", None, False, args.long))
    print("| Game | Opener | Effort | Total | Mean | Worst | Time |\n" + "|---" * 7 + "|")
    for key, opener, hard, effort in runs:
        start = time.perf_counter()
        problem = Solver(MODES[key], answers, guesses, opener=opener, hard=hard, effort=effort)
        lines = problem.solve()
        total = sum(map(len, lines))
        print(
            f"| {MODES[key].name}{', hard' if hard else ''} | {lines[0][0].upper()} | {effort} "
            f"| {total:,} | {total / len(lines):.4f} | {max(map(len, lines))} "
            f"| {time.perf_counter() - start:.1f} s |",
            flush=True,
        )

    print("\n| Review | List | First | Median | 95th percentile |\n" + "|---" * 5 + "|")
    for mode in (mode for mode in MODES.values() if mode.has_one_secret):
        for key in (builtin.ANSWERS, builtin.CLASSIC):
            time_reviews(mode, key)


def time_reviews(mode: Mode, key: str) -> None:
    """Print the time of a first review in a new process, and the usual times of later ones."""
    rng = random.Random(0)
    requests = [typical_game(mode, key, rng) for _ in range(GAMES)]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_REVIEW.format(requests[0])], check=True)
    first = time.perf_counter() - start
    review(requests[0])
    times = []
    for request in requests:
        start = time.perf_counter()
        review(request)
        times.append(1000 * (time.perf_counter() - start))
    print(
        f"| {mode.name} | {key} | {first:.2f} s | {median(times):.0f} ms "
        f"| {quantiles(times, n=20)[-1]:.0f} ms |",
        flush=True,
    )


def typical_game(mode: Mode, key: str, rng: random.Random) -> CoachRequest:
    """Return a game by someone who always guesses a random word that fits the clues."""
    possible = list(builtin.secrets(key, mode))
    game = Game(mode, rng.choice(possible))
    while not game.over:
        guess = rng.choice(possible)
        game = game.play(guess, possible)
        clue = mode.clue(guess, game.secret)
        possible = [word for word in possible if mode.clue(guess, word) == clue]
    return CoachRequest(mode.key, game.secret, game.hard, game.guesses, key)


if __name__ == "__main__":
    main()
