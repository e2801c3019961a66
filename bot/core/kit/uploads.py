"""Downloading and parsing the files that people attach."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import discord

from bot.errors import Refusal
from bot.sheets import capped
from bot.worker import Worker

T = TypeVar("T")

_READER = ThreadPoolExecutor(1)  # A panel has the memory for one file at a time.


async def download(file: discord.Attachment, name: str) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("I couldn't download {name}. Try attaching it again.", name=name) from error


async def run_in_own_process(task: Callable[..., T], *args: Any) -> T:
    own_process = Worker()
    try:
        return await own_process.submit(task, *args)
    finally:
        await asyncio.to_thread(own_process.close)


async def parse(content: bytes, name: str, parser: Callable[..., T], *args: Any) -> T:
    """Run `parser(content, name, *args)` in a capped process, which nothing else shares."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_READER, capped.run, name, parser, content, name, *args)
