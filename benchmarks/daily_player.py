"""A model of a daily player, who sends all of a day's commands one after another.

The shares are guesses, not observations. Pauses are far shorter than a person's, so that the mix of
commands is steady within seconds. It is the rate at which players arrive that sets the load.
"""

import asyncio
import random
import sqlite3
from collections.abc import Awaitable, Callable

from tests.standin import load, payloads
from tests.standin.exchange import Exchange
from tests.standin.server import Discord

GUESSES_BY_COMMAND = {"wordle daily": 4, "cinco daily": 9, "wordle start": 4}  # the last one wins
# These are the shares of players who do each thing once.
BY_FORM = 0.25  # play the daily Wordle by form, which takes two commands for each guess
SHARE = 0.5
LEADERBOARD = 0.5
STATS = 0.25  # with its chart
REVIEW = 0.3  # of any one of the games
COOP = 0.1
COOP_GUESSES = 4

COMMANDS_PER_DAY = (
    1  # /play
    + sum(1 + guesses for guesses in GUESSES_BY_COMMAND.values())
    + BY_FORM * GUESSES_BY_COMMAND["wordle daily"]
    + (SHARE + LEADERBOARD + STATS + REVIEW)
    + COOP * (1 + COOP_GUESSES)
)
PAUSE = 0.15  # seconds between an answer and the next command, on average

_SECRET = """SELECT secret FROM seen_boards AS seen JOIN games ON id = game_id
    WHERE seen.place_id = ? AND seen.player_id = ? ORDER BY position DESC"""


class TrialFailed(Exception):
    """The bot was late, refused a command or left something out of an answer."""


class DailyPlayer:
    """A player who sends a day's commands, and passes each answer to `record`."""

    def __init__(
        self,
        discord: Discord,
        db: sqlite3.Connection,
        player: int,
        record: Callable[[str, Exchange], None],
    ) -> None:
        self._discord, self._db, self._player, self._record = discord, db, player, record
        self._rng = random.Random(player)

    async def play_day(self) -> None:
        """Play both dailies and a practice game, and whatever else this player chooses to do."""
        await self._ask("play")
        reviewed, shared = (self._maybe_pick_game(share) for share in (REVIEW, SHARE))
        for game in GUESSES_BY_COMMAND:
            board = await self._play_game(game)
            if game == shared:
                await self._await_answer("share", self._discord.click(self._player, board, "Share"))
            if game == reviewed:
                await self._ask("review", "Review")
        if self._decides(LEADERBOARD):
            await self._ask("leaderboard")
        if self._decides(STATS):
            await self._ask("stats", "attachment://")  # a busy worker leaves the chart out
        if self._decides(COOP):
            await self._play_coop()

    async def _play_game(self, game: str) -> Exchange:
        """Start a game with that command, win it, and return the last answer."""
        board = await self._await_answer("start", self._discord.ask(self._player, game))
        where = (payloads.server_of(self._player), self._player)
        [(secret,)] = self._db.execute(_SECRET, where).fetchall()
        by_form = game == "wordle daily" and self._decides(BY_FORM)
        for word in [*load.misses(self._player, GUESSES_BY_COMMAND[game] - 1), secret]:
            if by_form:
                form = await self._await_answer(
                    "form", self._discord.click(self._player, board, "Guess")
                )
                board = await self._await_answer(
                    "guess", self._discord.submit(self._player, form, text=word)
                )
            else:
                board = await self._ask("guess", "<:", word=word)
        return board

    async def _play_coop(self) -> None:
        """Guess on the channel's shared board.

        A refusal for joining, for repeating a word or for guessing too soon is expected.
        """
        await self._await_answer(
            "co-op", self._discord.ask(self._player, "cinco together"), "joined"
        )
        other_seed = self._player + 2**32  # for other words than in the player's own games
        for word in load.misses(other_seed, COOP_GUESSES):
            guess = self._discord.ask(self._player, "guess", word=word)
            await self._await_answer("co-op", guess, "tried already", "Let someone else guess")

    async def _ask(self, command: str, expected_text: str = "", **options: str) -> Exchange:
        """Send a command, and fail the trial if its answer lacks the expected text."""
        answer = await self._await_answer(
            command, self._discord.ask(self._player, command, **options)
        )
        if expected_text and expected_text not in str(answer.messages[-1]["components"]):
            raise TrialFailed(f"/{command} came without {expected_text}")
        return answer

    async def _await_answer(
        self, kind: str, asking: Awaitable[Exchange], *allowed_refusals: str
    ) -> Exchange:
        """Record the answer and pause. Fail the trial on any refusal but those allowed."""
        answer = await asking
        self._record(kind, answer)
        if load.is_refusal(answer) and not any(text in answer.text for text in allowed_refusals):
            raise TrialFailed(f"{kind}: {answer.text[:60]}")
        await asyncio.sleep(self._rng.uniform(0, 2 * PAUSE))
        return answer

    def _decides(self, share: float) -> bool:
        """Return True for that share of calls."""
        return self._rng.random() < share

    def _maybe_pick_game(self, share: float) -> str | None:
        """Return one of the games for that share of calls, and otherwise None."""
        return self._rng.choice(list(GUESSES_BY_COMMAND)) if self._decides(share) else None
