"""Memory with every language in play at every length, and reviews in the largest lists."""

import random
from collections.abc import AsyncIterator
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks import load
from benchmarks.standin.process import megabytes, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row, listed
from bot.engine import LANGUAGES, LENGTHS, MODES, Mode
from bot.words import builtin

MOST_MEGABYTES = 130
SLOWEST_MEDIAN = 300  # milliseconds
REVIEWS = 21
MISSES = 3

_WORDLES = [MODES["wordle"].variant(*pair) for pair in product(LANGUAGES.values(), LENGTHS)]


async def rows() -> AsyncIterator[Row]:
    new = [mode for mode in _WORDLES if not mode.is_five_letter_english]
    largest = {
        "most answers": max(new, key=lambda mode: len(builtin.words(builtin.ANSWERS, mode))),
        "most guesses": max(new, key=lambda mode: len(builtin.dictionary(mode))),
    }
    crowd = iter(load.players(2 * len(_WORDLES) + len(largest) * REVIEWS + 1))
    with load.scratch() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            await _win(discord, folder, next(crowd), MODES["wordle"])
            yield Row("Memory with five-letter English alone", f"{megabytes(bot.pid):.1f} MB")
            played = [(next(crowd), mode) for mode in _WORDLES]
            for player_id, mode in played:
                await _win(discord, folder, player_id, mode)
            peak = megabytes(bot.pid, peak=True)
            what = f"Peak with {len(LANGUAGES)} languages at {len(LENGTHS)} lengths"
            yield Row(what, f"{peak:.1f} MB", f"≤ {MOST_MEGABYTES} MB", peak <= MOST_MEGABYTES)
            for name, mode in largest.items():
                waits = []
                for _ in range(REVIEWS):
                    await _win(discord, folder, player_id := next(crowd), mode)
                    waits.append(await _review(discord, player_id))
                yield _timing(f"Review in {mode.name}: {name}", waits)
            waits = [await _review(discord, player_id) for player_id, _ in played]
            yield _timing("A review in each list, nearly all of them its first", waits)
            sizes = sorted((megabytes(pid, peak=True) for pid in bot.children()), reverse=True)
    yield Row("Peak memory of the worker and its resource tracker", f"{listed(sizes, 0)} MB")


def _timing(what: str, waits: list[float]) -> Row:
    usual = median(waits)
    measured = f"median {usual:.0f} ms, slowest {max(waits):.0f} ms"
    return Row(what, measured, f"median < {SLOWEST_MEDIAN} ms", usual < SLOWEST_MEDIAN)


async def _win(discord: Discord, folder: Path, player_id: int, mode: Mode) -> None:
    await discord.ask(player_id, "wordle start", language=mode.language.code, length=mode.length)
    [(secret,)] = query(folder, "SELECT secret FROM games WHERE player_id = ?", player_id)
    others = [word for word in builtin.words(builtin.ANSWERS, mode) if word != secret]
    for word in [*random.Random(player_id).sample(others, MISSES), secret]:
        board = await discord.ask(player_id, "guess", word=word)
        if "⚠️" in board.text:
            raise RuntimeError(f"A guess was refused: {board.text}")


async def _review(discord: Discord, player_id: int) -> float:
    """Milliseconds until it arrives."""
    answer = await discord.ask(player_id, "review")
    if "Review" not in answer.text:
        raise RuntimeError(f"A player got no review: {answer.text}")
    return answer.wait * 1000
