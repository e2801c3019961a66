"""Made-up history for the demo's boards, played through the real services."""

import random
from itertools import count

from bot.engine import CHEAT_CODE, GAMES
from bot.services import Caller, Player
from bot.services.common.calendar import DAY
from bot.services.play import dailies, guessing, practice
from bot.services.play.boards import Board
from bot.services.play.practice import GameOptions
from bot.storage import Db
from bot.words import builtin

NAMES = tuple(f"Sample {animal}" for animal in ("Otter", "Heron", "Lynx", "Gecko", "Bison"))
DAYS = 10


def fill(db: Db, place_id: int, players: list[Player], now: int) -> None:
    chance, ids = random.Random(5), count(1)

    def finish(caller: Caller, board: Board, *, cheat: bool) -> None:
        """Always guess a word that could be right, as a sensible player does."""
        possible = builtin.secrets(builtin.ANSWERS, board.mode)
        if cheat:
            board = guessing.guess(db, caller._replace(interaction_id=next(ids)), CHEAT_CODE)
        while not board.over:
            word = board.secret or chance.choice(possible)
            board = guessing.guess(db, caller._replace(interaction_id=next(ids)), word)
            clue = board.turns[-1].clue
            possible = tuple(w for w in possible if board.mode.clue(word, w) == clue)

    for days_ago in range(DAYS, -1, -1):
        for player in players:
            caller = Caller(*player, place_id, 0, now - days_ago * DAY, 0)
            for mode in GAMES:
                if days_ago == 0 and player == players[-1]:  # so that the card has someone playing
                    dailies.start(db, caller, mode)
                elif chance.random() < 0.85:
                    finish(caller, dailies.start(db, caller, mode), cheat=chance.random() < 0.06)
                if chance.random() < 0.6:
                    finish(caller, practice.start(db, caller, GameOptions(mode)), cheat=False)
