"""One Cinco puzzle in the terminal."""

from random import Random

from bot.cogs.puzzles import render
from bot.cogs.puzzles.service import making
from bot.core.render import results, text
from bot.engine import CHEAT_CODE, Counts, Game, Mode, Turn
from bot.engine.fitting import first_conflict
from bot.errors import Refusal
from bot.words import builtin


def puzzle(mode: Mode, level: int, seed: int | None) -> None:
    riddle = making.make(mode, level, Random(seed))
    game = given = Game(mode, riddle.secret, guesses=riddle.rows)
    print(f"Level {riddle.level}. Which word fits every row? You have {making.TRIES} guesses.")
    for turn in game.turns:
        print(_row(mode, turn))
    while not game.won and len(game.guesses) < len(riddle.rows) + making.TRIES:
        try:
            played = game.play(input("Your Guess? "), builtin.dictionary(mode))
        except Refusal as refusal:
            print(refusal)
            continue
        word = played.guesses[-1]
        fits = word != CHEAT_CODE and not first_conflict(mode, word, game.turns)
        game = played._replace(secret=word) if fits else played
        print(
            results.reveal(game.secret, mode) if word == CHEAT_CODE else _row(mode, game.turns[-1])
        )
    if game.won:
        print("Correct, but only by cheating." if game.cheated else "Correct!")
    else:
        print(f"The word was {results.display_word(game.secret, mode)}.")
    print(*map(text.plain, render.explanation(mode, given.turns)), sep="\n")


def _row(mode: Mode, turn: Turn) -> str:
    assert isinstance(turn.clue, Counts)
    word = mode.language.capitals(turn.word)
    return f"{word}  Matching: {turn.clue.matching}  In-Place: {turn.clue.in_place}"
