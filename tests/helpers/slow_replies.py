"""A way to hold up the bot's work, so that its reply is late."""

import asyncio

from bot.core.kit import deferral


def stall(world, monkeypatch):
    """Make each write outlast the wait before a deferral.

    Open any form first: simcord hangs if an `asyncio.wait_for` expires, as the Guess button's then
    would. tests/process/test_faults.py presses that button while the database is locked.
    """
    write = world.bot.db.write

    async def slow(*args, **kwargs):
        await asyncio.sleep(0.05)
        return await write(*args, **kwargs)

    monkeypatch.setattr(deferral, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(world.bot.db, "write", slow)
