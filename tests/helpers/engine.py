"""The modes, random words and played games that the engine's tests share."""

from hypothesis import strategies as st

from bot.engine import MODES, Game
from bot.words import builtin

CINCO, WORDLE = MODES["cinco"], MODES["wordle"]
# A small alphabet makes repeated letters common.
words = st.text("abcdñ", min_size=5, max_size=5)


def played(mode, secret, *guesses, hard=False):
    game = Game(mode, secret, hard)
    for guess in guesses:
        game = game.play(guess, builtin.dictionary())
    return game
