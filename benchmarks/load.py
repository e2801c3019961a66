"""This module starts the bot, and has the players and guesses that the benchmarks send it."""

import asyncio
import gc
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.standin.exchange import Exchange
from benchmarks.standin.payloads import FIRST_PLAYER, PLAYERS_PER_SERVER
from benchmarks.standin.process import CINCO, Process, connected, query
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
def temp_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="cinco-benchmark-") as folder:
        yield Path(folder)


@asynccontextmanager
async def running(
    discord: Discord, folder: Path, command: Sequence[str] = CINCO, **settings: str
) -> AsyncIterator[Process]:
    """Start the bot and yield it once it is ready. It makes no backups unless `settings` say so.

    An error in its log fails the benchmark.
    """
    async with connected(discord, folder, command, **{"CINCO_BACKUPS": "off"} | settings) as bot:
        await bot.logged("Connected")
        yield bot
    if "Traceback" in bot.output:
        raise RuntimeError(f"The bot logged an error:\n{bot.output}")


@contextmanager
def no_full_gc() -> Iterator[None]:
    """Suspend this process's full garbage collections.

    Each takes 90 ms or more, which would be counted as the bot's latency.
    """
    usual = gc.get_threshold()
    gc.set_threshold(usual[0], usual[1], 2**30)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def players(count: int, first: int = 0, *, server: int = 0) -> range:
    """Return the ids of `count` players in the server with that number, skipping `first`."""
    first += FIRST_PLAYER + server * PLAYERS_PER_SERVER
    return range(first, first + count)


def misses(player_id: int, count: int = GUESSES) -> list[str]:
    """Return words that are legal but never the secret, so that every run does the same work."""
    return random.Random(player_id).sample(_never_secret(), count)


def is_board(exchange: Exchange) -> bool:
    """Return whether the answer was drawn in tiles, with no warning."""
    text = exchange.text
    return "<:" in text and "⚠️" not in text


def is_refusal(exchange: Exchange) -> bool:
    parts = exchange.messages[-1]["components"] if exchange.messages else []
    return any(part.get("accent_color") == WARNING for part in parts)


async def for_each_player(
    player_ids: Iterable[int], play: Callable[[int], Awaitable[object]]
) -> None:
    """Await `play` for every player, with `AT_A_TIME` of them playing at once."""
    waiting = iter(player_ids)

    async def play_waiting_players() -> None:
        for player_id in waiting:
            await play(player_id)

    async with asyncio.TaskGroup() as group:
        for _ in range(AT_A_TIME):
            group.create_task(play_waiting_players())


async def start_games(discord: Discord, player_ids: range) -> None:
    await for_each_player(player_ids, lambda player_id: discord.ask(player_id, "wordle start"))


async def make_guesses(discord: Discord, player_ids: range) -> list[Exchange]:
    """Make `GUESSES` wrong guesses for each player, and return the exchanges."""
    made = []

    async def play(player_id: int) -> None:
        for word in misses(player_id):
            exchange = await discord.ask(player_id, "guess", word=word)
            made.append(exchange)

    await for_each_player(player_ids, play)
    return made


async def win(discord: Discord, folder: Path, player_id: int, game: str) -> None:
    """Start a practice game and win it in four guesses, so that there is one to review."""
    await discord.ask(player_id, f"{game} start")
    newest = "SELECT secret FROM games WHERE player_id = ? ORDER BY id DESC LIMIT 1"
    [(secret,)] = query(folder, newest, player_id)
    for word in [*misses(player_id, 3), secret]:
        await discord.ask(player_id, "guess", word=word)


@cache
def _never_secret() -> list[str]:
    unwanted = {*builtin.words("answers"), *builtin.offensive(), CHEAT_CODE}
    return sorted(set(builtin.dictionary()) - unwanted)
