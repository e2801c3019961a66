"""Players, and the load that they make."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.standin.exchange import Exchange
from benchmarks.standin.payloads import FIRST_PLAYER
from benchmarks.standin.server import Discord
from bot.engine import CHEAT_CODE
from bot.words import builtin

PLAYERS = 600
GUESSES = 5
AT_A_TIME = 50


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="cinco-benchmark-") as folder:
        yield Path(folder)


def players(count: int, first: int = 0) -> range:
    return range(FIRST_PLAYER + first, FIRST_PLAYER + first + count)


def misses(player_id: int, count: int = GUESSES) -> list[str]:
    """Words that are legal but never the secret, so that every run does the same work."""
    return random.Random(player_id).sample(_never_secret(), count)


def is_board(exchange: Exchange) -> bool:
    """Whether the answer was drawn in tiles, with no complaint."""
    text = exchange.text
    return "<:" in text and "⚠️" not in text


async def each(crowd: Iterable[int], play: Callable[[int], Awaitable[object]]) -> None:
    waiting = iter(crowd)

    async def seat() -> None:
        for player_id in waiting:
            await play(player_id)

    async with asyncio.TaskGroup() as seats:
        for _ in range(AT_A_TIME):
            seats.create_task(seat())


async def start_games(discord: Discord, crowd: range) -> None:
    await each(crowd, lambda player_id: discord.ask(player_id, "wordle start"))


async def make_guesses(discord: Discord, crowd: range) -> list[Exchange]:
    made = []

    async def play(player_id: int) -> None:
        for word in misses(player_id):
            exchange = await discord.ask(player_id, "guess", word=word)
            made.append(exchange)

    await each(crowd, play)
    return made


@cache
def _never_secret() -> list[str]:
    unwanted = {*builtin.words("answers"), *builtin.offensive(), CHEAT_CODE}
    return sorted(builtin.dictionary() - unwanted)
