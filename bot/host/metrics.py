"""`/metrics` and `/health` over HTTP. No label holds a server, a player or a word."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

import aiohttp
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import CincoBot
from bot.config import Settings
from bot.core.kit import Interaction
from bot.core.kit.actions import known_name
from bot.core.kit.bot import OUTBOX_HANDLERS
from bot.core.kit.deferral import DEFER_AFTER
from bot.core.kit.requests import FAILED
from bot.core.kit.scheduler import JOB_HANDLERS
from bot.core.service import health
from bot.core.storage import Db, damage, jobs, outbox
from bot.core.storage.database import Database
from bot.errors import HostError, StorageUnavailable
from bot.host import backups

_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Monitor:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db, self._settings = db, settings
        self._bot: CincoBot | None = None
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._count_rate_limit)

        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        gauge = partial(Gauge, namespace="cinco", registry=registry)
        counter = partial(Counter, namespace="cinco", registry=registry)
        self._seconds = Histogram(
            "cinco_reply_seconds", "Time to handle a command or a press.", ["command"],
            registry=registry, buckets=_BUCKETS,
        )  # fmt: skip
        self._late = counter("late_replies", "Replies that took two seconds or more.")
        self._failed = counter("failed_replies", "Replies that met a fault.")
        self._rate_limits = counter("rate_limits", "Responses from Discord with status 429.")
        gauge("writer_queue", "Writes that wait for a commit.").set_function(lambda: db.queued)
        self._healthy = gauge("healthy", "1 if /health answers 200, or else 0.")
        self._jobs = gauge("jobs_due", "Jobs that wait for their turn.", ["kind"])
        self._failing = gauge("jobs_failing", "Jobs whose last try failed.", ["kind"])
        self._outbox = gauge("outbox", "Posts, edits and reactions that wait.", ["kind"])
        self._shards = gauge("shards", "Shards, by their connection.", ["state"])
        self._servers = gauge("servers", "Servers that the bot is in.")
        self._logins = gauge("logins_left", "Gateway logins that can be made without a wait.")
        self._backup_age = gauge("backup_age_seconds", "Age of the last backup, or NaN if off.")

    def watch(self, bot: CincoBot) -> CincoBot:
        self._bot, bot.on_arrival = bot, self._time_reply
        return bot

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/metrics", self._metrics), web.get("/health", self._health)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise HostError(f"Can't serve CINCO_METRICS: {error.strerror}.") from error
            yield
        finally:
            await runner.cleanup()

    def _time_reply(self, interaction: Interaction) -> None:
        began, label = time.perf_counter(), known_name(interaction)

        def record(_task: object) -> None:
            seconds = time.perf_counter() - began
            self._seconds.labels(label).observe(seconds)
            self._late.inc(seconds >= DEFER_AFTER)
            self._failed.inc(interaction.extras.get(FAILED, False))

        if task := asyncio.current_task():
            task.add_done_callback(record)

    async def _count_rate_limit(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        self._rate_limits.inc(end.response.status == web.HTTPTooManyRequests.status_code)

    async def _metrics(self, request: web.Request) -> web.StreamResponse:
        with suppress(StorageUnavailable):  # The rest is still worth having.
            await self._db.read(self._read_database)
        self._healthy.set(await self._is_healthy())
        shards = self._bot.shards.keys() if self._bot else set[int]()
        offline = len(shards & self._bot.offline_shards) if self._bot else 0
        self._shards.labels("connected").set(len(shards) - offline)
        self._shards.labels("disconnected").set(offline)
        self._servers.set(len(self._bot.guilds) if self._bot else 0)
        made = backups.last_made(self._settings) or 0
        self._backup_age.set(time.time() - made if self._settings.backups else math.nan)
        return await make_aiohttp_handler(self._registry)(request)

    def _read_database(self, db: Db) -> None:
        now = int(time.time())
        _set_by_kind(
            self._jobs, JOB_HANDLERS, {kind: jobs.count_due(db, kind, now) for kind in JOB_HANDLERS}
        )
        _set_by_kind(self._failing, JOB_HANDLERS, jobs.failing_by_kind(db))
        _set_by_kind(self._outbox, OUTBOX_HANDLERS, outbox.waiting_by_kind(db))
        self._logins.set(health.logins_left(db, now))

    async def _health(self, request: web.Request) -> web.Response:
        """Say only whether all is well, since the details name servers."""
        if await self._is_healthy():
            return web.Response(text="ok\n")
        raise web.HTTPServiceUnavailable(text="Not healthy. `cinco health` says why.\n")

    async def _is_healthy(self) -> bool:
        with suppress(StorageUnavailable):
            fault = await self._db.read(health.fault, int(time.time()))
            return not (fault or damage.is_marked_damaged(self._settings.database))
        return False


def _set_by_kind(gauge: Gauge, kinds: Iterable[str], counts: Mapping[str, int]) -> None:
    for kind in kinds:
        gauge.labels(kind).set(counts.get(kind, 0))
