"""Made-up history for the demo, played through the real services."""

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

_CHEAT, _LATECOMER = NAMES[2], NAMES[-1]  # for a moderator to find; for the card to show playing
_THROWAWAYS = ("fuzzy", "mamma", "jiffy", "vivid", "puppy")


class _Regulars:
    def __init__(self, db: Db) -> None:
        self._db, self._chance, self._ids = db, random.Random(5), count(1)

    def spend_day(self, caller: Caller, mode: str, *, today: bool) -> None:
        db, roll = self._db, self._chance.random
        if today and caller.name == _LATECOMER:
            dailies.start(db, caller, mode)
        elif caller.name == _CHEAT and mode == "wordle":
            self._feign(caller, dailies.start(db, caller, mode))
        elif roll() < 0.85:
            self._solve(caller, dailies.start(db, caller, mode), peek=roll() < 0.06)
        if roll() < 0.6:
            self._solve(caller, practice.start(db, caller, GameOptions(mode)), peek=False)

    def _solve(self, caller: Caller, board: Board, *, peek: bool) -> None:
        """Always guess a word that could be right, as a sensible player does."""
        possible = builtin.secrets(builtin.ANSWERS, board.mode)
        if peek:
            board = self._guess(caller, CHEAT_CODE, after=5)
        while not board.over:
            word = board.secret or self._chance.choice(possible)
            board = self._guess(caller, word, after=board.made * 50 + self._chance.randrange(50))
            clue = board.turns[-1].clue
            possible = tuple(w for w in possible if board.mode.clue(word, w) == clue)

    def _feign(self, caller: Caller, board: Board) -> None:
        """Two throwaway words, and then the one that a second account has looked up."""
        game = games.get(self._db, board.id)
        for word in (*self._chance.sample(_THROWAWAYS, 2), game.secret if game else ""):
            self._guess(caller, word, after=self._chance.randint(12, 25))

    def _guess(self, caller: Caller, word: str, *, after: int) -> Board:
        later = caller._replace(interaction_id=next(self._ids), timestamp=caller.now + after)
        return guessing.guess(self._db, later, word)


def fill(db: Db, place_id: int, players: list[Player], now: int) -> None:
    regulars = _Regulars(db)
    for days_ago in range(DAYS, -1, -1):
        for player in players:
            caller = Caller(
                *player, place_id, channel_id=0, timestamp=now - days_ago * DAY, interaction_id=0
            )
            for mode in GAMES:
                regulars.spend_day(caller, mode, today=not days_ago)
