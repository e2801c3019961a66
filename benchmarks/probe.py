"""How long ordinary players wait while the bot does something heavy."""

import asyncio
import itertools
import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from benchmarks import workload
from benchmarks.table import Row
from tests.standin import load
from tests.standin.exchange import Exchange
from tests.standin.process import Process
from tests.standin.server import Discord

TIMED_CINCO = (sys.executable, "-P", str(Path(__file__).with_name("timed.py")))
GUESS_MS, HINT_MS, HOLD_MS = 250, 1000, 50

_GUESS_EVERY, _HINT_EVERY = 0.025, 0.5  # seconds
_GUESS_PLAYERS, _HINT_PLAYERS = 100, 5
_MAX_GUESSES = 1000  # for each player


class LatencyProbe:
    """A group of one server's players who keep guessing and asking for hints."""

    def __init__(self, discord: Discord, bot: Process, server: int) -> None:
        self._discord, self._bot = discord, bot
        self._guess_players = load.players(_GUESS_PLAYERS, 10**6, server=server)
        self._hint_players = load.players(_HINT_PLAYERS, 2 * 10**6, server=server)
        self._moves = itertools.product(load.misses(0, _MAX_GUESSES), self._guess_players)
        self._hint_order = itertools.cycle(self._hint_players)

    async def start_games(self) -> None:
        """Start the players' games, and ask for hints so that the worker process starts."""
        await workload.for_each_player(
            self._guess_players, lambda player: self._discord.ask(player, "cinco start")
        )
        for player in self._hint_players:
            await self._discord.ask(player, "wordle start")
            await self._discord.ask(player, "guess", word=load.misses(player)[0])
            question = await self._discord.ask(player, "hint")  # Only the first hint asks.
            await self._discord.click(player, question, "Give me a hint")

    async def measure_during(self, what: str, event: Callable[[], Awaitable[object]]) -> list[Row]:
        """Run `event`, and return a row with the longest waits for a guess and a hint meanwhile.

        If the bot was started as `TIMED_CINCO`, a second row gives the longest times for which it
        held the database's writer and reader.
        """
        logged, loop = len(self._bot.output), asyncio.get_running_loop()
        guesses: list[Exchange] = []
        hints: list[Exchange] = []
        with workload.no_full_gc():
            async with asyncio.TaskGroup() as group:
                began, running = loop.time(), asyncio.ensure_future(event())
                group.create_task(_repeat(self._guess, _GUESS_EVERY, running, guesses))
                group.create_task(_repeat(self._hint, _HINT_EVERY, running, hints))
                await running
                took = loop.time() - began
        for exchange in guesses + hints:
            if load.is_refusal(exchange):
                raise RuntimeError(f"A probe's command was refused: {exchange.text}")
        guess, hint = (max(each.wait for each in sent) * 1000 for sent in (guesses, hints))
        waits = f"guess {guess:.0f} ms, hint {hint:.0f} ms"
        met = guess <= GUESS_MS and hint <= HINT_MS
        row = Row(f"{what} ({took:.1f} s)", waits, f"≤ {GUESS_MS}, ≤ {HINT_MS:,}", met)
        return [row, *_hold_rows(self._bot.output[logged:])]

    async def _guess(self) -> Exchange:
        word, player = next(self._moves)
        return await self._discord.send(player, "guess", word=word)

    async def _hint(self) -> Exchange:
        return await self._discord.send(next(self._hint_order), "hint")


async def _repeat(
    send: Callable[[], Awaitable[Exchange]],
    every: float,
    until: asyncio.Future[object],
    sent: list[Exchange],
) -> None:
    """Call `send` at intervals, at least once, until `until` is done. Then await the answers."""
    while not sent or not until.done():
        sent.append(await send())
        await asyncio.sleep(every)
    for exchange in sent:
        await exchange.answer()


def _hold_rows(output: str) -> Iterator[Row]:
    """Yield a row with the longest database holds that timed.py printed, if it printed any."""
    writer, reader = (
        max(map(float, re.findall(rf"held the {thread} (\S+)", output)), default=0)
        for thread in ("writer", "reader")
    )
    longest = max(writer, reader)
    if longest > 0:
        measured = f"writer {writer:.0f} ms, reader {reader:.0f} ms"
        yield Row("… longest hold, in CPU time", measured, f"≤ {HOLD_MS}", longest <= HOLD_MS)
