"""Running plain functions as transactions, off the event loop.

A whole use case (load, decide, store) is one function on the one writer, so use cases can't
interleave and need no locks. Those that queue up during a commit share the next one.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import aiosqlite

from bot.core.storage import Db, files, upgrading
from bot.errors import StorageDamaged, StorageUnavailable
from bot.internals.aiosqlite import run_on_thread, underlying

P = ParamSpec("P")
T = TypeVar("T")
_Function = Callable[[Db], Any]
_Result = tuple[Any, Exception | None]

# This many functions in one commit mean load. Two may be just two background loops.
_BUSY_BATCH = 3
# A stepwise read keeps the reader this long, since a thread hop costs more than a short step.
_TURN_SECONDS = 0.005
_OUTAGES = {
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_READONLY,
}  # fmt: skip


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, gather_seconds: float
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._gather_seconds = gather_seconds
        self._queue: list[tuple[_Function, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None
        self.on_new_work: Callable[[dict[str, int]], None] = lambda kinds: None
        self.on_damage: Callable[[str], None] = lambda fault: None

    async def read(
        self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `function` on a snapshot, without holding up any writer."""

        def on_snapshot(db: Db) -> T:
            db.execute("BEGIN")
            try:
                return function(db, *args, **kwargs)
            finally:
                db.rollback()

        context = copy_context()  # so that the function has its caller's locale
        with self._outages_as_our_errors():
            return await run_on_thread(self._reader, lambda db: context.run(on_snapshot, db))

    async def read_in_steps(
        self,
        function: Callable[Concatenate[Db, P], Generator[None, None, T]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a generator. At any `yield`, others may have their turn and the snapshot change."""
        steps, results = function(cast(Db, underlying(self._reader)), *args, **kwargs), []

        def advance(db: Db) -> None:
            turn_ends = time.perf_counter() + _TURN_SECONDS
            try:
                next(steps)
                while time.perf_counter() < turn_ends:
                    next(steps)
            except StopIteration as end:
                results.append(end.value)

        while not results:
            await self.read(advance)
        return cast(T, results[0])

    async def write(
        self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `function`, and return once it is on disk. If it raises, it changes nothing."""
        with self._outages_as_our_errors():
            return await self.start_write(function, *args, **kwargs)

    def start_write(
        self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Queue `function` without waiting for it. It runs before any later write."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        context = copy_context()
        self._queue.append((lambda db: context.run(function, db, *args, **kwargs), result))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_queue())
        return result

    @property
    def queued(self) -> int:
        """Return how many writes wait for the next commit."""
        return len(self._queue)

    async def drain(self) -> None:
        """Wait until every queued write has been committed."""
        if self._committer:
            await self._committer

    @contextmanager
    def _outages_as_our_errors(self) -> Iterator[None]:
        """Tell an outage or damage from a mistake in our SQL, for which SQLite has one class."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in files.DAMAGE_CODES:
                self.on_damage(str(error))
                raise StorageDamaged(str(error)) from error
            if code in _OUTAGES:
                raise StorageUnavailable(str(error)) from error
            raise

    async def _commit_queue(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                commit = partial(_commit, [function for function, _ in batch])
                try:
                    results, new_work = await run_on_thread(self._writer, commit)
                except Exception as failure:
                    results, new_work = [(None, failure)] * len(batch), {}
                if new_work:
                    self.on_new_work(new_work)
                for (_, future), (value, error) in zip(batch, results, strict=True):
                    if future.cancelled():
                        continue
                    if error is None:
                        future.set_result(value)
                    else:
                        future.set_exception(error)
                if len(batch) >= _BUSY_BATCH and self._gather_seconds:
                    await asyncio.sleep(self._gather_seconds)
        finally:
            self._committer = None


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.Connection(partial(files.connect, path), iter_chunk_size=64)


def _commit(functions: list[_Function], db: Db) -> tuple[list[_Result], dict[str, int]]:
    """Run functions in one transaction. Return their results, and the work that they queued."""
    db.new_work = {}
    db.execute("BEGIN IMMEDIATE")
    try:
        results = [_attempt(function, db) for function in functions]
        db.commit()
    finally:
        db.rollback()
    return results, db.new_work


def _attempt(function: _Function, db: Db) -> _Result:
    """Run one function in a savepoint, so that its failure undoes only its own changes."""
    db.execute("SAVEPOINT one")
    try:
        result: _Result = function(db), None
    except Exception as error:
        if not db.in_transaction:  # a full disk can take the whole transaction with it
            raise
        db.execute("ROLLBACK TO one")
        result = None, error
    db.execute("RELEASE one")
    return result


@asynccontextmanager
async def open_database(path: Path, *, gather_seconds: float = 0) -> AsyncIterator[Database]:
    """Open a database, after upgrading it if need be.

    After a busy commit the writer waits `gather_seconds`, so that more functions share the next.
    """
    upgrading.migrate(path)
    writer, reader = _connect(path), _connect(path)
    async with writer, reader:
        # Every commit empties the reader's cache, so a large one would only take up memory.
        await reader.executescript("PRAGMA query_only = ON; PRAGMA cache_size = -500")
        database = Database(writer, reader, gather_seconds)
        try:
            yield database
        finally:
            await database.drain()
