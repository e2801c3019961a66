"""Players, and the load that they make."""

import asyncio
import gc
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.standin.exchange import Exchange
from benchmarks.standin.payloads import FIRST_PLAYER, PLAYERS_A_SERVER
from benchmarks.standin.process import CINCO, Process, connected
from benchmarks.standin.server import Discord
from bot.engine import CHEAT_CODE
from bot.ui.kit.screen import WARNING
from bot.words import builtin

PLAYERS = 600
GUESSES = 5
AT_A_TIME = 50
SERVERS = 2_000
DEADLINE = 3  # seconds that Discord gives a first response


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="cinco-benchmark-") as folder:
        yield Path(folder)


@asynccontextmanager
async def running(
    discord: Discord, folder: Path, command: Sequence[str] = CINCO, **settings: str
) -> AsyncIterator[Process]:
    """The bot once it is ready, with no backups unless they are asked for."""
    async with connected(discord, folder, command, **{"CINCO_BACKUPS": "off"} | settings) as bot:
        await bot.logged("Connected")
        yield bot
    if "Traceback" in bot.output:
        raise RuntimeError(f"The bot logged an error:\n{bot.output}")


@contextmanager
def no_pauses() -> Iterator[None]:
    """This process's full collections take 90 ms or more, which would be charged to the bot."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0], usual[1], 2**30)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def players(count: int, first: int = 0, *, server: int = 0) -> range:
    first += FIRST_PLAYER + server * PLAYERS_A_SERVER
    return range(first, first + count)


def misses(player_id: int, count: int = GUESSES) -> list[str]:
    """Words that are legal but never the secret, so that every run does the same work."""
    return random.Random(player_id).sample(_never_secret(), count)


def is_board(exchange: Exchange) -> bool:
    """Whether the answer was drawn in tiles, with no complaint."""
    text = exchange.text
    return "<:" in text and "⚠️" not in text


def is_refusal(exchange: Exchange) -> bool:
    parts = exchange.messages[-1]["components"] if exchange.messages else []
    return any(part.get("accent_color") == WARNING for part in parts)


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
    return sorted(set(builtin.dictionary()) - unwanted)
