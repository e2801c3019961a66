"""Players who arrive at a fixed rate, however slowly the bot answers earlier ones."""

import asyncio
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from statistics import quantiles

from benchmarks import daily_player, workload
from tests.standin.exchange import Exchange
from tests.standin.process import stolen_seconds
from tests.standin.server import Discord

P99_MS = 250
RAMP_SECONDS = 4  # about one player's commands, after which the rate and the mix are steady

_MIN_SAMPLE_SECONDS = 60  # a trial fails early only if it would fail over this many seconds


class Trial:
    """A test of whether the bot can hold a rate of commands a second for some seconds."""

    def __init__(self, rate: float, seconds: float) -> None:
        self.rate, self.seconds = rate, seconds
        self.latencies: list[float] = []
        self.mix: Counter[str] = Counter()  # the commands sent after the ramp, by kind
        self.failure = ""  # why the rate was not held, if it was not
        self.stolen = 0.0  # the share of a core that the machine's host took
        self._slow_count = 0
        self._steady_from = 0.0

    @property
    def p99_ms(self) -> float:
        return quantiles(self.latencies, n=100)[98] * 1000 if len(self.latencies) > 1 else 0

    @property
    def achieved_rate(self) -> float:
        return self.mix.total() / self.seconds

    async def run(self, discord: Discord, db: sqlite3.Connection, players: Iterator[int]) -> None:
        """Start players at even intervals until the time is up or the trial has failed."""
        began, gap = time.monotonic(), daily_player.COMMANDS_PER_DAY / self.rate
        self._steady_from = began + RAMP_SECONDS
        stolen = stolen_seconds()
        with workload.no_full_gc():
            async with asyncio.TaskGroup() as group:
                for count in range(int((RAMP_SECONDS + self.seconds) / gap) + 1):
                    await asyncio.sleep(began + count * gap - time.monotonic())
                    if self.failure:
                        break
                    player = daily_player.DailyPlayer(discord, db, next(players), self._record)
                    group.create_task(self._play(player))
        self.stolen = (stolen_seconds() - stolen) / (time.monotonic() - began)
        if not self.failure and self.p99_ms >= P99_MS:
            self.failure = "too slow"

    async def _play(self, player: daily_player.DailyPlayer) -> None:
        try:
            await player.play_day()
        except (daily_player.TrialFailed, TimeoutError) as error:
            self.failure = self.failure or str(error) or "no answer"

    def _record(self, kind: str, exchange: Exchange) -> None:
        """Count an answer, and fail the trial if it was late or over 1% of answers were slow."""
        self.latencies.append(exchange.latency)
        if 0 <= time.monotonic() - self._steady_from < self.seconds:
            self.mix[kind] += 1
        if exchange.latency * 1000 >= P99_MS:
            self._slow_count += 1
        sample_size = max(len(self.latencies), self.rate * min(self.seconds, _MIN_SAMPLE_SECONDS))
        if exchange.latency >= workload.DEADLINE:
            raise daily_player.TrialFailed(f"{kind} was late")
        if self.failure or self._slow_count > sample_size / 100:
            raise daily_player.TrialFailed("too slow")
