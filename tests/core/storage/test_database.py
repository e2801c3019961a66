"""How the database's writer runs and commits writes."""

import asyncio

from bot.core.storage import meta
from bot.core.storage.database import open_database
from bot.errors import Refusal


async def test_a_failing_write_takes_nothing_else_with_it(db):
    def fail(connection):
        meta.put(connection, "b", "lost")
        raise Refusal("no")

    jobs = db.write(meta.put, "a", "1"), db.write(fail), db.write(meta.put, "c", "3")
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(results[1], Refusal)
    assert [await db.read(meta.get, key) for key in "abc"] == ["1", "", "3"]


async def test_writes_never_interleave(db):
    def increment(connection):
        meta.put(connection, "n", str(int(meta.get(connection, "n") or 0) + 1))

    await asyncio.gather(*(db.write(increment) for _ in range(100)))
    assert await db.read(meta.get, "n") == "100"


async def test_the_writer_waits_for_more_only_after_a_crowded_commit(path, monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    async with open_database(path, gather_seconds=9) as db:
        await asyncio.gather(*(db.write(meta.put, key, "1") for key in "ab"))
        assert waits == []
        await asyncio.gather(*(db.write(meta.put, key, "2") for key in "abc"))
    assert waits == [9]
