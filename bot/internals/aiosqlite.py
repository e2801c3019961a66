"""A way to run a whole function on an aiosqlite connection's thread.

aiosqlite's public methods go to that thread and back once for every statement, and let other
coroutines' statements into a transaction. Its private `_execute` takes any function.
"""

import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar, cast

import aiosqlite

T = TypeVar("T")


async def run_on_thread(connection: aiosqlite.Connection, function: Callable[[Any], T]) -> T:
    """Call `function` with the underlying sqlite3 connection, on the thread that owns it."""
    return cast(T, await connection._execute(function, underlying(connection)))  # type: ignore[no-untyped-call]


def underlying(connection: aiosqlite.Connection) -> sqlite3.Connection:
    return connection._conn
