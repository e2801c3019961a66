"""Search for the shortest win over the adversary, and play it through the engine.

Run it as `python -m benchmarks.adversary ANSWERS GUESSES`.
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np

from bot.coach.feedback import clue_table, encode_words
from bot.engine import MODES, Game
from bot.words.reader import read_path

MODE = MODES["adversary"]
_WIDTH = 20  # guesses that are tried at each turn


def search(game: Game, guesses: tuple[str, ...], turns: int) -> Game | None:
    """Return a won game within so many more turns, trying the guesses that leave fewest words."""
    if not game.alternatives:
        return game.after(game.secret)
    if turns == 1:
        return None
    table = clue_table(MODE, encode_words(guesses), encode_words([game.secret, *game.alternatives]))
    left = [np.bincount(clues).max() for clues in table.T]
    lines = (search(game.after(guesses[i]), guesses, turns - 1) for i in np.argsort(left)[:_WIDTH])
    return next(filter(None, lines), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    args = parser.parse_args()
    answers, guesses = read_path(args.answers).words, read_path(args.guesses).words
    game, began = Game.deal(MODE, answers[0], answers, Random()), time.perf_counter()
    won = next(filter(None, (search(game, guesses, turns) for turns in range(2, 9))))
    seconds = time.perf_counter() - began
    print(f"Won in {len(won.guesses)} guesses, found in {seconds:.0f} s:", *won.guesses)


if __name__ == "__main__":
    main()
