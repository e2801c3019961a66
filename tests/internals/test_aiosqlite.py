"""Tests that fail when aiosqlite changes the private names that Cinco uses."""

import sqlite3
import threading

import aiosqlite

from bot.internals.aiosqlite import run_on_thread, underlying


async def test_a_function_runs_on_the_connections_own_thread():
    async with aiosqlite.connect(":memory:") as connection:
        db, thread, answer = await run_on_thread(
            connection, lambda db: (db, threading.get_ident(), db.execute("SELECT 7").fetchone())
        )
        assert isinstance(db, sqlite3.Connection)
        assert db is underlying(connection)
    assert thread != threading.get_ident()
    assert answer == (7,)
