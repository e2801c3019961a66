"""Guesses, leaderboards and stats on large databases."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import cpu, history, load
from benchmarks.standin.payloads import CHANNEL_ID, FIRST_PLAYER, SERVER_ID
from benchmarks.standin.process import DATABASE
from benchmarks.table import Row, listed
from bot.engine import GAMES, MODES
from bot.services import Caller, Player
from bot.services.common import StepwiseRead
from bot.services.common.calendar import Period
from bot.services.standings import leaderboards, stats
from bot.services.standings.leaderboards import Ladder, Query
from bot.storage import Db, files

SIZES = (100_000, 1_000_000)
LIMIT_MS = 50

_Forms = dict[str, Callable[[], object]]


async def rows() -> AsyncIterator[Row]:
    for size in SIZES:
        with load.scratch() as folder:
            history.fill(folder / DATABASE, size)
            megabytes = (folder / DATABASE).stat().st_size / 1e6
            yield Row(f"{size:,} games: the file", f"{megabytes:.0f} MB")
            yield await _guess_row(folder, size)
            for row in _query_rows(folder, size):
                yield row


async def query_rows() -> AsyncIterator[Row]:
    """The queries alone, on the smaller database: quick enough to tune with."""
    with load.scratch() as folder:
        history.fill(folder / DATABASE, SIZES[0])
        for row in _query_rows(folder, SIZES[0]):
            yield row


async def _guess_row(folder: Path, size: int) -> Row:
    ratios = []
    for run in range(cpu.RUNS):
        with load.scratch() as empty:
            usual = await cpu.measure(empty)
        large = await cpu.measure(folder, first_player=run * load.PLAYERS)
        ratios.append(large.micros / usual.micros)
    ratio, what = median(ratios), f"{size:,} games: CPU per guess, × an empty database's"
    return Row(what, f"{ratio:.2f} ({listed(ratios)})", "≤ 1.2", ratio <= 1.2)


def _query_rows(folder: Path, size: int) -> Iterator[Row]:
    with files.opened(folder / DATABASE) as db:
        for name, forms in _forms(db).items():
            times = {label: _milliseconds(form) for label, form in forms.items()}
            worst, label = max((ms, label) for label, ms in times.items())
            measured = f"{median(times.values()):.1f} ms; worst {worst:.1f} ({label})"
            yield Row(f"{size:,} games: {name}", measured, f"< {LIMIT_MS} ms", worst < LIMIT_MS)


def _forms(db: Db) -> dict[str, _Forms]:
    """What the commands run on the reading connection, with every choice of options."""
    player = Player(FIRST_PLAYER + history.PLAYERS // 2, "Player")
    caller = Caller(*player, SERVER_ID, CHANNEL_ID, int(time.time()), 0)
    # A seventh of the players have no current streak, and a page past the end shows the first.
    deep = [history.PLAYERS * tenths // 10 // leaderboards.PAGE_SIZE for tenths in (5, 8)]
    forms: dict[str, _Forms] = {
        "/leaderboard overview": {
            period or "default": partial(
                _whole, leaderboards.overview, db, caller, Query(period=period)
            )
            for period in (None, *Period)
        }
    }
    for ladder in Ladder:
        for name, pages in (("first page", [0]), ("deep pages", deep)):
            forms[f"/leaderboard {ladder}, {name}"] = {
                f"{mode}, {period}, p. {page + 1}": partial(
                    leaderboards.ranking, db, caller, Query(mode, ladder, period), page
                )
                for mode in (MODES if ladder == Ladder.PRACTICE else GAMES)
                for period in ([Period.ALL] if ladder == Ladder.DUEL else list(Period))
                for page in pages
            }
    forms["/stats"] = {
        mode or "default": partial(_whole, stats.stats, db, caller, player, mode)
        for mode in (None, *MODES)
    }
    return forms


def _whole(job: Callable[..., StepwiseRead[object]], *arguments: object) -> None:
    for _ in job(*arguments):
        pass


def _milliseconds(form: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        form()
        times.append(time.perf_counter() - began)
    return median(times) * 1000
