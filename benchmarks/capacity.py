"""The highest rate of commands that the bot holds, in a busy hour's mix.

That rate depends on the machine, so it has no target. It is reported as a share of the baseline
bot's rate in the same run, and as the number of daily players that it would serve.
"""

import itertools
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from statistics import median

from benchmarks import cpu, memory, workload
from benchmarks.daily_player import COMMANDS_PER_DAY
from benchmarks.table import Row, comma_separated
from benchmarks.trial import P99_MS, RAMP_SECONDS, Trial
from tests.standin import load, seeding
from tests.standin.process import DATABASE, Process, cpu_seconds, megabytes
from tests.standin.server import Discord, stand_in

HOLD_SECONDS = 300
BUSIEST_HOUR = 1 / 5  # the share of a day's play that falls in it

_BASELINE_RUNS = 5
_WARM_UP_SHARE, _FIRST_SHARE = 0.05, 0.25  # of the baseline's rate
_LOWEST_RATE = 10  # commands a second, below which the search gives up
_PRECISION = 1.1  # the search ends when a rate that failed is within this factor of one that held
_SEARCH_SECONDS = 10  # for each trial of the search
_MAX_HOLDS = 4
_STEP_DOWN = 0.9  # for each hold, since a long trial meets worse moments than a short one


class RateSearch:
    """A search that halves or doubles the rate until it has both bounds, and then bisects."""

    def __init__(self, first_rate: float) -> None:
        self.highest_held, self._lowest_failed = 0.0, math.inf
        self.next_rate = max(first_rate, _LOWEST_RATE)

    @property
    def finished(self) -> bool:
        close_enough = self._lowest_failed <= self.highest_held * _PRECISION
        return close_enough or self.next_rate < _LOWEST_RATE

    def record(self, *, held: bool) -> None:
        """Record whether `next_rate` held, and choose the rate to try after it."""
        if held:
            self.highest_held = self.next_rate
        else:
            self._lowest_failed = self.next_rate
        if self.highest_held == 0:
            self.next_rate /= 2
        elif self._lowest_failed == math.inf:
            self.next_rate *= 2
        else:
            self.next_rate = math.sqrt(self.highest_held * self._lowest_failed)


async def rows(rate: float | None = None, seconds: float = HOLD_SECONDS) -> AsyncIterator[Row]:
    """Hold `rate` for that many seconds, or the highest rate that a search finds if it is None."""
    baseline_rates = [await _baseline_rate() for _ in range(_BASELINE_RUNS)]
    baseline = median(baseline_rates)
    measured = f"{baseline:.0f} ({comma_separated(baseline_rates, 0)})"
    yield Row("The baseline's guesses a second", measured)
    players = (load.players(1, 10 + n, server=n % workload.SERVERS)[0] for n in itertools.count())
    with workload.temp_folder() as folder:
        seeding.servers(folder, workload.SERVERS, cards=True)
        with closing(sqlite3.connect(folder / DATABASE)) as db:
            async with stand_in(workload.SERVERS) as discord, load.running(discord, folder) as bot:
                await _start_worker(discord, next(players))
                await Trial(baseline * _WARM_UP_SHARE, 1).run(discord, db, players)
                if rate:
                    rates = [rate]
                else:
                    search = RateSearch(baseline * _FIRST_SHARE)
                    while not search.finished:
                        trial = Trial(search.next_rate, _SEARCH_SECONDS)
                        await trial.run(discord, db, players)
                        search.record(held=not trial.failure)
                        yield _trial_row(trial)
                    rates = _rates_to_hold(search.highest_held)
                for hold_rate in rates:
                    trial = Trial(hold_rate, seconds)
                    began, cpu_before = time.monotonic(), _cpu_seconds(bot)
                    await trial.run(discord, db, players)
                    yield _trial_row(trial)
                    if not trial.failure:
                        elapsed = min(time.monotonic() - began, RAMP_SECONDS + seconds)
                        yield _cpu_row(cpu_before, _cpu_seconds(bot), elapsed)
                        for row in _held_rows(trial, discord, bot, baseline):
                            yield row
                        return
    yield Row("Held rate", "none held; try a lower --rate", met=False)


async def _baseline_rate() -> float:
    """Return how many guesses a second the baseline bot answers, flat out."""
    with workload.temp_folder() as folder:
        return (await cpu.measure(folder, baseline=True)).per_second


async def _start_worker(discord: Discord, player_id: int) -> None:
    """Ask for a review and a chart, so that no trial waits for the worker process to start."""
    await discord.ask(player_id, "wordle start")
    for word in load.misses(player_id, 6):
        await discord.ask(player_id, "guess", word=word)
    await discord.ask(player_id, "review")
    await discord.ask(player_id, "stats")


def _rates_to_hold(highest_held: float) -> list[float]:
    """Return the rates to try for the full time, highest first, given the search's result."""
    if highest_held == 0:
        return []
    return [highest_held * _STEP_DOWN**steps for steps in range(1, _MAX_HOLDS + 1)]


def _trial_row(trial: Trial) -> Row:
    result = f"failed: {trial.failure}" if trial.failure else f"held, at {trial.achieved_rate:.0f}"
    what = f"{trial.rate:.0f} commands a second for {trial.seconds:.0f} s"
    measured = f"p99 {trial.p99_ms:.0f} ms; {result}; {trial.stolen:.0%} stolen"
    return Row(what, measured, f"p99 < {P99_MS} ms")


def _cpu_seconds(bot: Process) -> list[float]:
    """Return the CPU time used so far by the bot, by its worker and by the stand-in."""
    return [bot.cpu_seconds(), sum(map(cpu_seconds, bot.children())), time.process_time()]


def _cpu_row(before: list[float], after: list[float], elapsed: float) -> Row:
    shares = (f"{(end - start) / elapsed:.0%}" for start, end in zip(before, after, strict=True))
    return Row("… share of a core: bot, worker, stand-in", ", ".join(shares))


def _held_rows(trial: Trial, discord: Discord, bot: Process, baseline: float) -> Iterator[Row]:
    """Yield the details of a trial that held, and what its rate amounts to."""
    yield memory.budget_row("… the bot's peak memory", megabytes(bot.pid, peak=True))
    refused, channels = discord.global_limit.refused, discord.channels
    sent = f"{len(channels.messages):,}, {channels.edits:,}, {refused}"
    yield Row("… channel posts, edits and 429s in all", sent, "no 429", refused == 0)
    mix = (f"{kind} {count / trial.mix.total():.1%}" for kind, count in trial.mix.most_common())
    yield Row("… the mix", ", ".join(mix))
    rate = min(trial.rate, trial.achieved_rate)
    measured = f"{rate / baseline:.1%} ({rate:.0f} of {baseline:.0f} a second)"
    yield Row("Held rate, as a share of the baseline's", measured)
    players_an_hour = rate * 3600 / COMMANDS_PER_DAY
    daily = round(players_an_hour / BUSIEST_HOUR, -3)
    yield Row(f"Daily players, at {COMMANDS_PER_DAY:.0f} commands each", f"{daily:,.0f}")
