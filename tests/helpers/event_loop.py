"""This module lets a test wait until other asyncio tasks have run."""

import asyncio


async def let_others_run():
    for _ in range(10):
        await asyncio.sleep(0)
