"""The time of guesses, leaderboards and stats on large databases."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import cpu, workload
from benchmarks.table import Row, comma_separated
from bot.cogs.duels.codes import DUEL
from bot.cogs.standings.codes import PRACTICE
from bot.cogs.standings.service import leaderboards, stats
from bot.cogs.standings.service.ladders import LADDERS
from bot.cogs.standings.service.leaderboards import Query
from bot.core.codes import Period
from bot.core.service import Caller, Player, StepwiseRead
from bot.core.storage import Db, files
from bot.engine import GAMES, MODES
from tests.standin import history
from tests.standin.payloads import CHANNEL_ID, FIRST_PLAYER, SERVER_ID
from tests.standin.process import DATABASE, forget_logins

SIZES = (100_000, 1_000_000)
LIMIT_MS = 50

_Queries = dict[str, Callable[[], object]]


async def rows() -> AsyncIterator[Row]:
    for size in SIZES:
        with workload.temp_folder() as folder:
            history.fill(folder / DATABASE, size)
            megabytes = (folder / DATABASE).stat().st_size / 1e6
            yield Row(f"{size:,} games: the file", f"{megabytes:.0f} MB")
            yield await _guess_row(folder, size)
            for row in _query_rows(folder, size):
                yield row


async def query_rows() -> AsyncIterator[Row]:
    """Time only the queries, on the smaller database, which is quick enough for tuning them."""
    with workload.temp_folder() as folder:
        history.fill(folder / DATABASE, SIZES[0])
        for row in _query_rows(folder, SIZES[0]):
            yield row


async def _guess_row(folder: Path, size: int) -> Row:
    """Compare a guess's CPU time on the large database with that on an empty one."""
    ratios = []
    for run in range(cpu.RUNS):
        with workload.temp_folder() as empty:
            usual = await cpu.measure(empty)
        large = await cpu.measure(folder, first_player=run * workload.PLAYERS)
        forget_logins(folder)
        ratios.append(large.cpu_microseconds / usual.cpu_microseconds)
    ratio, what = median(ratios), f"{size:,} games: CPU per guess, × an empty database's"
    return Row(what, f"{ratio:.2f} ({comma_separated(ratios)})", "≤ 1.2", ratio <= 1.2)


def _query_rows(folder: Path, size: int) -> Iterator[Row]:
    with files.opened(folder / DATABASE) as db:
        for name, queries in _queries(db).items():
            times = {label: _milliseconds(query) for label, query in queries.items()}
            worst, label = max((ms, label) for label, ms in times.items())
            measured = f"{median(times.values()):.1f} ms; worst {worst:.1f} ({label})"
            yield Row(f"{size:,} games: {name}", measured, f"< {LIMIT_MS} ms", worst < LIMIT_MS)


def _queries(db: Db) -> dict[str, _Queries]:
    """Return what the commands run on the reading connection, with every choice of options."""
    player = Player(FIRST_PLAYER + history.PLAYERS // 2, "Player")
    caller = Caller(*player, SERVER_ID, CHANNEL_ID, int(time.time()), 0)
    # These stop short of the last page, since a seventh of the players have no current streak and
    # a page past the end shows the first.
    deep = [int(history.PLAYERS * share) // leaderboards.PAGE_SIZE for share in (0.5, 0.8)]
    queries: dict[str, _Queries] = {
        "/leaderboard overview": {
            period or "default": partial(
                _run_all_steps, leaderboards.overview, db, caller, Query(period=period)
            )
            for period in (None, *Period)
        }
    }
    for ladder in LADDERS:
        for name, pages in (("first page", [0]), ("deep pages", deep)):
            queries[f"/leaderboard {ladder}, {name}"] = {
                f"{mode}, {period}, p. {page + 1}": partial(
                    leaderboards.ranking, db, caller, Query(mode, ladder, period), page
                )
                for mode in (MODES if ladder == PRACTICE else GAMES)
                if leaderboards.has_leaderboard(mode, ladder)
                for period in ([Period.ALL] if ladder == DUEL else list(Period))
                for page in pages
            }
    queries["/stats"] = {
        mode or "default": partial(_run_all_steps, stats.stats, db, caller, player, mode)
        for mode in (None, *MODES)
    }
    return {name: each for name, each in queries.items() if each}


def _run_all_steps(read: Callable[..., StepwiseRead[object]], *arguments: object) -> None:
    for _ in read(*arguments):
        pass


def _milliseconds(query: Callable[[], object]) -> float:
    """Return the median time of three runs."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        query()
        times.append(time.perf_counter() - began)
    return median(times) * 1000
