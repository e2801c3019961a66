"""A way for a test to wait until other asyncio tasks have run."""

import asyncio


async def let_others_run():
    for _ in range(10):
        await asyncio.sleep(0)
