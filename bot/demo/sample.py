"""This module makes up a history for the demo, by playing games through the real services."""

import random
from itertools import count

from bot.engine import CHEAT_CODE, GAMES
from bot.services.common import Caller, Player
from bot.services.common.calendar import DAY
from bot.services.play import dailies, guessing, practice
from bot.services.play.boards import Board
from bot.services.play.practice import GameOptions
from bot.storage import Db, games
from bot.words import builtin

NAMES = tuple(f"Sample {animal}" for animal in ("Otter", "Heron", "Lynx", "Gecko", "Bison"))
DAYS = 10

_CHEATER = NAMES[2]  # so that a moderator has someone to find
_STILL_PLAYING = NAMES[-1]  # so that the daily card shows a game in progress
_POOR_GUESSES = ("fuzzy", "mamma", "jiffy", "vivid", "puppy")


class _GameSimulator:
    """This class plays the sample players' games. It is seeded, so their habits never vary."""

    def __init__(self, db: Db) -> None:
        self._db, self._random, self._ids = db, random.Random(5), count(1)

    def play_day(self, caller: Caller, mode: str, *, today: bool) -> None:
        """Play one player's day in one mode: usually the daily, and often a practice game too."""
        db, roll = self._db, self._random.random
        if today and caller.name == _STILL_PLAYING:
            dailies.start(db, caller, mode)
        elif caller.name == _CHEATER and mode == "wordle":
            self._cheat(caller, dailies.start(db, caller, mode))
        elif roll() < 0.85:
            self._solve(caller, dailies.start(db, caller, mode), use_cheat_code=roll() < 0.06)
        if roll() < 0.6:
            self._solve(caller, practice.start(db, caller, GameOptions(mode)), use_cheat_code=False)

    def _solve(self, caller: Caller, board: Board, *, use_cheat_code: bool) -> None:
        """Finish a game by guessing only words that fit the clues, as a sensible player does."""
        possible = builtin.secrets(builtin.ANSWERS, board.mode)
        if use_cheat_code:
            board = self._guess(caller, CHEAT_CODE, after=5)
        while not board.over:
            word = board.secret or self._random.choice(possible)
            board = self._guess(
                caller, word, after=board.guess_count * 50 + self._random.randrange(50)
            )
            clue = board.turns[-1].clue
            possible = tuple(w for w in possible if board.mode.clue(word, w) == clue)

    def _cheat(self, caller: Caller, board: Board) -> None:
        """Play two poor guesses and then the secret, as if a second account had looked it up."""
        game = games.get(self._db, board.id)
        for word in (*self._random.sample(_POOR_GUESSES, 2), game.secret if game else ""):
            self._guess(caller, word, after=self._random.randint(12, 25))

    def _guess(self, caller: Caller, word: str, *, after: int) -> Board:
        """Make a guess `after` seconds past the caller's time, and return the board."""
        later = caller._replace(interaction_id=next(self._ids), timestamp=caller.now + after)
        return guessing.guess(self._db, later, word)


def fill(db: Db, place_id: int, players: list[Player], now: int) -> None:
    """Play the players' games for today and each of the `DAYS` days before it."""
    simulator = _GameSimulator(db)
    for days_ago in range(DAYS, -1, -1):
        then = now - days_ago * DAY
        for player in players:
            caller = Caller(*player, place_id, channel_id=0, timestamp=then, interaction_id=0)
            for mode in GAMES:
                simulator.play_day(caller, mode, today=days_ago == 0)
