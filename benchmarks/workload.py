"""The crowds of players that the benchmarks send to the bot, and the conditions of a run."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standin import load
from tests.standin.exchange import Exchange
from tests.standin.process import query
from tests.standin.server import Discord

PLAYERS = 600
AT_A_TIME = 50
SERVERS = 2_000
DEADLINE = 3  # seconds that Discord gives a first response


@contextmanager
def temp_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="cinco-benchmark-") as folder:
        yield Path(folder)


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
    """Make `load.GUESSES` wrong guesses for each player, and return the exchanges."""
    made = []

    async def play(player_id: int) -> None:
        for word in load.misses(player_id):
            exchange = await discord.ask(player_id, "guess", word=word)
            made.append(exchange)

    await for_each_player(player_ids, play)
    return made


async def win(discord: Discord, folder: Path, player_id: int, game: str) -> None:
    """Start a practice game and win it in four guesses, so that there is one to review."""
    await discord.ask(player_id, f"{game} start")
    newest = "SELECT secret FROM games WHERE player_id = ? ORDER BY id DESC LIMIT 1"
    [(secret,)] = query(folder, newest, player_id)
    for word in [*load.misses(player_id, 3), secret]:
        await discord.ask(player_id, "guess", word=word)
