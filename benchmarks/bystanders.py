"""Players in a server of their own, who guess and ask for hints while something else goes on."""

import asyncio
import itertools
import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from benchmarks import load
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.process import Process
from benchmarks.standin.server import Discord
from benchmarks.table import Row

TIMED = (sys.executable, "-P", str(Path(__file__).with_name("timed.py")))
GUESS_MS, HINT_MS, HOLD_MS = 250, 1000, 50

_GUESS_EVERY, _HINT_EVERY = 0.025, 0.5
_GUESSERS, _HINTED = 100, 5
_MOST_GUESSES = 1000  # each


class Bystanders:
    def __init__(self, discord: Discord, bot: Process, server: int) -> None:
        self._discord, self._bot = discord, bot
        self._guessers = load.players(_GUESSERS, 10**6, server=server)
        self._hinted = load.players(_HINTED, 2 * 10**6, server=server)
        self._moves = itertools.product(load.misses(0, _MOST_GUESSES), self._guessers)
        self._askers = itertools.cycle(self._hinted)

    async def sit_down(self) -> None:
        """Start their games, and the worker."""
        await load.each(self._guessers, lambda player: self._discord.ask(player, "cinco start"))
        for player in self._hinted:
            await self._discord.ask(player, "wordle start")
            await self._discord.ask(player, "guess", word=load.misses(player)[0])
            await self._discord.ask(player, "hint")

    async def watch(self, what: str, event: Callable[[], Awaitable[object]]) -> list[Row]:
        """Their worst waits during `event`, and the longest holds if the bot is `TIMED`."""
        logged, loop = len(self._bot.output), asyncio.get_running_loop()
        guesses: list[Exchange] = []
        hints: list[Exchange] = []
        with load.no_pauses():
            async with asyncio.TaskGroup() as group:
                began, happening = loop.time(), asyncio.ensure_future(event())
                group.create_task(_repeat(self._guess, _GUESS_EVERY, happening, guesses))
                group.create_task(_repeat(self._hint, _HINT_EVERY, happening, hints))
                await happening
                took = loop.time() - began
        if refused := next(filter(load.is_refusal, guesses + hints), None):
            raise RuntimeError(f"A bystander was refused: {refused.text}")
        guess, hint = (max(each.wait for each in sent) * 1000 for sent in (guesses, hints))
        waits = f"guess {guess:.0f} ms, hint {hint:.0f} ms"
        met = guess <= GUESS_MS and hint <= HINT_MS
        row = Row(f"{what} ({took:.1f} s)", waits, f"≤ {GUESS_MS}, ≤ {HINT_MS:,}", met)
        return [row, *_holds(self._bot.output[logged:])]

    async def _guess(self) -> Exchange:
        word, player = next(self._moves)
        return await self._discord.send(player, "guess", word=word)

    async def _hint(self) -> Exchange:
        return await self._discord.send(next(self._askers), "hint")


async def _repeat(
    send: Callable[[], Awaitable[Exchange]],
    every: float,
    until: asyncio.Future[object],
    sent: list[Exchange],
) -> None:
    """At least once, and without waiting for answers in between."""
    while not (sent and until.done()):
        sent.append(await send())
        await asyncio.sleep(every)
    for exchange in sent:
        await exchange.answer()


def _holds(output: str) -> Iterator[Row]:
    writer, reader = (
        max(map(float, re.findall(rf"held the {thread} (\S+)", output)), default=0)
        for thread in ("writer", "reader")
    )
    if longest := max(writer, reader):
        measured = f"writer {writer:.0f} ms, reader {reader:.0f} ms"
        yield Row("… longest hold, in CPU time", measured, f"≤ {HOLD_MS}", longest <= HOLD_MS)
