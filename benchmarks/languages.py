"""Memory and the time of reviews, with every language and length in play."""

import random
from collections.abc import AsyncIterator
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks import workload
from benchmarks.table import Row, comma_separated
from bot.engine import LANGUAGES, LENGTHS, MODES, Mode
from bot.words import builtin
from tests.standin import load
from tests.standin.process import megabytes, query
from tests.standin.server import Discord, stand_in

BUDGET_MEGABYTES = 130
MAX_MEDIAN_MS = 300
REVIEWS = 21
MISSES = 3

_WORDLES = [MODES["wordle"].variant(*pair) for pair in product(LANGUAGES.values(), LENGTHS)]


async def rows() -> AsyncIterator[Row]:
    variants = [mode for mode in _WORDLES if not mode.is_five_letter_english]
    largest = {
        "most answers": max(variants, key=lambda mode: len(builtin.words(builtin.ANSWERS, mode))),
        "most guesses": max(variants, key=lambda mode: len(builtin.dictionary(mode))),
    }
    player_ids = iter(load.players(2 * len(_WORDLES) + len(largest) * REVIEWS + 1))
    with workload.temp_folder() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            await _win(discord, folder, next(player_ids), MODES["wordle"])
            yield Row("Memory with five-letter English alone", f"{megabytes(bot.pid):.1f} MB")
            played = [(next(player_ids), mode) for mode in _WORDLES]
            for player_id, mode in played:
                await _win(discord, folder, player_id, mode)
            peak = megabytes(bot.pid, peak=True)
            what = f"Peak with {len(LANGUAGES)} languages at {len(LENGTHS)} lengths"
            yield Row(what, f"{peak:.1f} MB", f"≤ {BUDGET_MEGABYTES} MB", peak <= BUDGET_MEGABYTES)
            for name, mode in largest.items():
                waits = []
                for _ in range(REVIEWS):
                    player_id = next(player_ids)
                    await _win(discord, folder, player_id, mode)
                    waits.append(await _review(discord, player_id))
                yield _timing_row(f"Review in {mode.name}: {name}", waits)
            waits = [await _review(discord, player_id) for player_id, _ in played]
            yield _timing_row("A review in each list, nearly all of them its first", waits)
            sizes = sorted((megabytes(pid, peak=True) for pid in bot.children()), reverse=True)
    yield Row(
        "Peak memory of the worker and its resource tracker", f"{comma_separated(sizes, 0)} MB"
    )


def _timing_row(what: str, waits: list[float]) -> Row:
    usual = median(waits)
    measured = f"median {usual:.0f} ms, slowest {max(waits):.0f} ms"
    return Row(what, measured, f"median < {MAX_MEDIAN_MS} ms", usual < MAX_MEDIAN_MS)


async def _win(discord: Discord, folder: Path, player_id: int, mode: Mode) -> None:
    await discord.ask(player_id, "wordle start", language=mode.language.code, length=mode.length)
    [(secret,)] = query(folder, "SELECT secret FROM games WHERE player_id = ?", player_id)
    others = [word for word in builtin.words(builtin.ANSWERS, mode) if word != secret]
    for word in [*random.Random(player_id).sample(others, MISSES), secret]:
        board = await discord.ask(player_id, "guess", word=word)
        if "⚠️" in board.text:
            raise RuntimeError(f"A guess was refused: {board.text}")


async def _review(discord: Discord, player_id: int) -> float:
    """Ask for a review, and return the milliseconds until it arrives."""
    answer = await discord.ask(player_id, "review")
    if "Review" not in answer.text:
        raise RuntimeError(f"A player got no review: {answer.text}")
    return answer.wait * 1000
