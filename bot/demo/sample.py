"""The demo's made-up files, and its history, which is played through the real services."""

import random
from datetime import date, timedelta
from itertools import count

from bot.cogs.history.readers.games import GAMES as REPORTED
from bot.cogs.play.service import dailies, practice
from bot.cogs.play.service.practice import GameOptions
from bot.cogs.streaks.service.counting import WINS_FOR_A_FREEZE
from bot.core.service import Caller, Player, guessing
from bot.core.service.calendar import DAY
from bot.core.service.games.boards import Board
from bot.core.storage import Db, games
from bot.engine import CHEAT_CODE, GAMES
from bot.words import builtin

NAMES = tuple(f"Sample {animal}" for animal in ("Otter", "Heron", "Lynx", "Gecko", "Bison"))
DAYS = 10

_REGULAR = NAMES[0]  # who never misses a daily, and so has freezes
_NEWCOMER = NAMES[1]  # who reaches a 7-day streak today, so that the card has a milestone
_CHEATER = NAMES[2]  # so that a moderator has someone to find
_STILL_PLAYING = NAMES[-1]  # so that the daily card shows a game in progress
_POOR_GUESSES = ("fuzzy", "mamma", "jiffy", "vivid", "puppy")
_WORD_LIST = """word,definition
comet,A ball of ice and dust with a glowing tail
Earth,The planet that we live on
lunar,To do with the Moon
orbit,The path of one thing around another
solar,To do with the Sun
space,Everything beyond the Earth's air
galaxy,A huge group of stars
planet,A large round world that circles a star
rocket,A vehicle that flies into space
"""


class _GameSimulator:
    """The sample players' games. They are seeded, so their habits never vary."""

    def __init__(self, db: Db, now: int) -> None:
        self._db, self._random, self._ids = db, random.Random(5), count(now * 10**5)

    def play_day(self, caller: Caller, mode: str, days_ago: int) -> None:
        """Play one player's day in one mode: usually the daily, and often a practice game too."""
        db, roll = self._db, self._random.random
        if caller.name == _NEWCOMER and days_ago >= WINS_FOR_A_FREEZE:
            return
        if days_ago == 0 and caller.name == _STILL_PLAYING:
            dailies.start(db, caller, mode)
        elif caller.name == _CHEATER and mode == "wordle":
            self._cheat(caller, dailies.start(db, caller, mode))
        elif caller.name in (_REGULAR, _NEWCOMER):
            self._solve(caller, dailies.start(db, caller, mode), use_cheat_code=False)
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


def fill(db: Db, place_id: int, players: list[Player], now: int, days: int = DAYS) -> None:
    """Play the players' games for today and each of the days before it."""
    simulator = _GameSimulator(db, now)
    for days_ago in range(days, -1, -1):
        then = now - days_ago * DAY
        for player in players:
            caller = Caller(*player, place_id, channel_id=0, timestamp=then, interaction_id=0)
            for mode in GAMES:
                simulator.play_day(caller, mode, days_ago)


def files(today: date) -> dict[str, tuple[str, bytes]]:
    """Return a file's name and contents for each command that takes one."""
    rows = ["player,date,score"]
    # The last name is no member's, so that the import has one to assign.
    for name, scores in ((NAMES[0], "43534"), (NAMES[1], "5X446"), ("Ann", "34425")):
        for days_ago, score in enumerate(scores, 1):
            rows.append(f"{name},{today - timedelta(days_ago)},{score}")
    return {
        "admin words": ("space-words.csv", _WORD_LIST.encode()),
        "admin import": ("wordle-results.csv", "\n".join(rows).encode()),
    }


def pasted_results(today: date) -> list[str]:
    """Return some players' results of today's games elsewhere, as those give them to share."""
    wordle, connections, strands = (
        (today - (REPORTED[key].first_day or today)).days + 1
        for key in ("nyt", "connections", "strands")
    )
    groups = "🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟨🟨🟨🟨\n🟪🟪🟪🟪"
    return [
        f"Wordle {wordle:,} 3/6\n\n⬛🟨⬛⬛⬛\n🟩⬛🟨🟩⬛\n🟩🟩🟩🟩🟩",
        f"Connections\nPuzzle #{connections}\n{groups}\n\n"
        f"Strands #{strands}\n“Sample”\n🔵💡🔵🟡\n🔵🔵🔵",
        f"Connections\nPuzzle #{connections}\n🟦🟪🟦🟦\n{groups}",
        f"Strands #{strands}\n“Sample”\n🟡🔵🔵🔵\n🔵🔵",
    ]
