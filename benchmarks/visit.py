"""The model of a daily player: all that they do in a day, in one visit.

The shares are guesses, not observations. Pauses are far shorter than a person's, so that the mix
is steady within seconds; it is the rate of visits that sets the load.
"""

import asyncio
import random
import sqlite3
from collections.abc import Awaitable, Callable

from benchmarks import load
from benchmarks.standin import payloads
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.server import Discord

GAMES = {"wordle daily": 4, "cinco daily": 9, "wordle start": 4}  # guesses; the last one wins
# The share of players who do each of these, once.
BY_FORM = 0.25  # the daily Wordle, which doubles its commands
SHARE = 0.5
LEADERBOARD = 0.5
STATS = 0.25  # with its chart
REVIEW = 0.3  # of any one of the games
COOP = 0.1
COOP_GUESSES = 4

COMMANDS = (
    1  # /play
    + sum(1 + guesses for guesses in GAMES.values())
    + BY_FORM * GAMES["wordle daily"]
    + (SHARE + LEADERBOARD + STATS + REVIEW)
    + COOP * (1 + COOP_GUESSES)
)
PAUSE = 0.15  # seconds between an answer and the next command, on average

_SECRET = """SELECT secret FROM members JOIN games ON id = current_game_id
    WHERE members.place_id = ? AND members.player_id = ?"""


class Failed(Exception):
    pass


class Visit:
    def __init__(
        self,
        discord: Discord,
        db: sqlite3.Connection,
        player: int,
        note: Callable[[str, Exchange], None],
    ) -> None:
        self._discord, self._db, self._player, self._note = discord, db, player, note
        self._chance = random.Random(player)

    async def make(self) -> None:
        await self._ask("play")
        reviewed, shared = (self._one_game(share) for share in (REVIEW, SHARE))
        for game in GAMES:
            board = await self._play(game)
            if game == shared:
                await self._do("share", self._discord.click(self._player, board, "Share"))
            if game == reviewed:
                await self._ask("review", "Review")
        if self._does(LEADERBOARD):
            await self._ask("leaderboard")
        if self._does(STATS):
            await self._ask("stats", "attachment://")  # a busy worker leaves the chart out
        if self._does(COOP):
            await self._join_in()

    async def _play(self, game: str) -> Exchange:
        board = await self._do("start", self._discord.ask(self._player, game))
        where = (payloads.server_of(self._player), self._player)
        [(secret,)] = self._db.execute(_SECRET, where).fetchall()
        by_form = game == "wordle daily" and self._does(BY_FORM)
        for word in [*load.misses(self._player, GAMES[game] - 1), secret]:
            if by_form:
                form = await self._do("form", self._discord.click(self._player, board, "Guess"))
                board = await self._do("guess", self._discord.submit(self._player, form, text=word))
            else:
                board = await self._ask("guess", "<:", word=word)
        return board

    async def _join_in(self) -> None:
        """The channel's shared board. Joining, repeating a word or hurrying draws a notice."""
        await self._do("co-op", self._discord.ask(self._player, "cinco together"), "joined")
        for word in load.misses(self._player + 2**32, COOP_GUESSES):
            guess = self._discord.ask(self._player, "guess", word=word)
            await self._do("co-op", guess, "tried already", "Give the others a turn")

    async def _ask(self, command: str, proof: str = "", **options: str) -> Exchange:
        answer = await self._do(command, self._discord.ask(self._player, command, **options))
        if proof and proof not in str(answer.messages[-1]["components"]):
            raise Failed(f"/{command} came without {proof}")
        return answer

    async def _do(self, kind: str, asking: Awaitable[Exchange], *notices: str) -> Exchange:
        answer = await asking
        self._note(kind, answer)
        if load.is_refusal(answer) and not any(notice in answer.text for notice in notices):
            raise Failed(f"{kind}: {answer.text[:60]}")
        await asyncio.sleep(self._chance.uniform(0, 2 * PAUSE))
        return answer

    def _does(self, share: float) -> bool:
        return self._chance.random() < share

    def _one_game(self, share: float) -> str | None:
        return self._chance.choice(list(GAMES)) if self._does(share) else None
