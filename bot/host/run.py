"""`cinco run`, which checks everything, connects, and stays up until stopped."""

import asyncio
import gc
import getpass
import logging
import signal
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot import demo
from bot.client import CincoBot
from bot.config import ENV_FILE, Settings, env_text, load_settings, save_token
from bot.core.kit.permissions import invite_link
from bot.core.service import health
from bot.core.storage import copies, damage, lock
from bot.core.storage.database import Database, open_database
from bot.errors import BadToken, HostError, StorageDamaged, StorageUnavailable
from bot.host import backups, connection
from bot.words import builtin
from bot.worker import Worker

log = logging.getLogger(__name__)

T = TypeVar("T")

_GATHER_SECONDS = 0.01
_TOKEN_POLL_SECONDS = 1
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 300


def run() -> int:
    """Run the bot. In a terminal, ask for the token if there is none."""
    settings = load_settings()
    if not settings.token and sys.stdin.isatty():
        print(connection.NO_TOKEN)
        token = getpass.getpass("Paste the token (it stays hidden), or press Enter for the demo: ")
        if not token.strip():
            demo.run(None, browser=True)
            return 0
        settings = replace(settings, token=token.strip())
        connection.check_token(settings.token)
        save_token(settings.token)
        print("Saved to .env.")
    return _run_with(settings)


def run_on_panel() -> int:
    """Run the bot, or wait for a token that works, since a panel restarts a bot that exits."""
    while True:
        tried = env_text()
        try:
            return _run_with(load_settings())
        except BadToken as fault:
            where = ENV_FILE.resolve()
            print(fault)
            print(f"Waiting for the token in {where}. Cinco starts once it is there.", flush=True)
        while env_text() == tried:
            time.sleep(_TOKEN_POLL_SECONDS)


def _run_with(settings: Settings) -> int:
    connection.check_token(settings.token)
    settings.metrics_address()  # A typo should stop the bot before an upgrade, and not after.
    builtin.check()
    _start_logging(settings)
    backups.restore_if_asked(settings)
    with lock.exclusive(settings.database), asyncio.Runner(loop_factory=_event_loop()) as runner:
        try:
            _prepare_files(settings)
            runner.run(_until_stopped(settings))
        except StorageDamaged as fault:
            raise HostError(backups.damage_report(settings, str(fault))) from fault
        except StorageUnavailable as error:
            raise HostError(f"Can't write to {settings.database}: {error}.") from error
    return 0


def _prepare_files(settings: Settings) -> None:
    database = settings.database
    copies.clear_leftovers(database)
    damage.recheck_if_marked(database)
    if not (database.exists() and database.stat().st_size):
        if way := backups.restore_advice(settings):
            log.warning(
                "Starting a new, empty database at %s. Did you mean to? If not: %s", database, way
            )
        elif database.exists():
            log.warning("%s is empty, so this is a new database. There is no backup.", database)
    backups.upgrade(settings)


async def _until_stopped(settings: Settings) -> None:
    # The database outlives the bot, so that it is closed however the bot ends.
    async with open_database(settings.database, gather_seconds=_GATHER_SECONDS) as db:
        db.on_damage = partial(backups.record_damage, settings)
        stop = _stop_on_signals()
        with closing(Worker()) as worker, suppress(asyncio.CancelledError):
            async with _bot_maker(db, worker, settings) as make_bot:
                await _keep_trying(partial(_connect, db, make_bot, settings, stop), stop)
    log.info("Stopped")


@asynccontextmanager
async def _bot_maker(
    db: Database, worker: Worker, settings: Settings
) -> AsyncIterator[Callable[..., CincoBot]]:
    """Yield what makes a bot for each try at connecting, and serve any metrics meanwhile."""
    back_up = partial(backups.make_or_record_damage, settings)
    make_bot = partial(CincoBot, db, worker, daily_seed=settings.daily_seed, back_up=back_up)
    if not (address := settings.metrics_address()):
        yield make_bot
        return
    from bot.host.metrics import Monitor

    monitor = Monitor(db, settings)
    async with monitor.serving(*address):
        yield lambda **options: monitor.watch(make_bot(http_trace=monitor.trace, **options))


async def _keep_trying(connect: Callable[[], Awaitable[None]], stop: asyncio.Event) -> None:
    """Wait out any fault that should pass, since a panel soon gives up on a bot that exits."""
    pause = _FIRST_RETRY_SECONDS
    while True:
        try:
            return await connect()
        except connection.Unreachable as fault:
            wait = max(pause, fault.retry_after)
            log.warning("%s Trying again in %d s.", fault, wait)
        await _stoppable(asyncio.sleep(wait), stop)
        pause = min(2 * pause, _LONGEST_RETRY_SECONDS)


async def _connect(
    db: Database, make_bot: Callable[..., CincoBot], settings: Settings, stop: asyncio.Event
) -> None:
    async def run_bot(*, reads_chat: bool) -> None:
        async with make_bot(reads_chat=reads_chat) as bot:
            await _stoppable(_serve(bot, settings), stop)

    await db.write(health.record_heartbeat, int(time.time()), connected=False)
    try:
        await run_bot(reads_chat=await _stoppable(_prepare_login(db, settings), stop))
    except discord.PrivilegedIntentsRequired:
        log.warning("Message Content has been turned off, so Cinco goes on without it")
        await run_bot(reads_chat=False)


async def _prepare_login(db: Database, settings: Settings) -> bool:
    """Wait until the bot may connect, and return whether it may read chat."""
    # Waiting here spares the shards from doing so with their connections open.
    if pause := await db.read(health.login_pause, int(time.time())):
        log.warning("Logged in many times lately; waiting %d s to connect", pause)
        await asyncio.sleep(pause)
    # A client's intents are fixed when it is made, so a plain one has to ask first.
    return connection.may_read_chat(await connection.application(settings.token))


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    return stop


async def _stoppable(work: Coroutine[None, None, T], stop: asyncio.Event) -> T:
    """Await some work that `stop` cancels, leaving its caller free to clean up."""
    task, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    stopping.add_done_callback(lambda _: _cancel(task))
    try:
        return await task
    finally:
        stopping.cancel()


def _cancel(task: asyncio.Task[Any]) -> None:
    """Cancel a task until it ends, since Python 3.11's `wait_for` can swallow one cancel."""
    if task.cancel():
        task.get_loop().call_later(0.5, _cancel, task)


async def _serve(bot: CincoBot, settings: Settings) -> None:
    with connection.as_host_errors():
        await bot.clock.set()  # first, since logging in recovers from a restore
        await bot.login(settings.token)
        print(f"Invite Cinco to a server: {invite_link(bot.application_id or 0)}", flush=True)
        _tune_garbage_collector()
        keeping_time = asyncio.create_task(bot.clock.keep_set())
        try:
            await bot.connect()
        finally:
            keeping_time.cancel()


def _tune_garbage_collector() -> None:
    """Make the garbage collector skip what is loaded by now, and run less often.

    Most other objects live for one request. A lower threshold would go through requests that are
    still under way, and a higher one would keep more garbage.
    """
    gc.freeze()
    gc.set_threshold(5_000)


def _event_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        return asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


class _Redacting(logging.Formatter):
    """A formatter that keeps the bot's token out of the log."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def _start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(settings.token))
    level = logging.getLevelNamesMapping()[settings.log_level()]
    # Below warnings, the libraries would log players' words.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
