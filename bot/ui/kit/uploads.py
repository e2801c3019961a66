"""This module downloads and parses the files that people attach."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

import discord

from bot.errors import Refusal
from bot.ui.kit import Interaction
from bot.words.spreadsheets import ZIP_SIGNATURE
from bot.worker import Worker

T = TypeVar("T")

_QUICK_BYTES = 10_000  # up to here, even the worst file is parsed in half a second


async def parse(
    interaction: Interaction,
    file: discord.Attachment,
    name: str,
    parser: Callable[..., T],
    *args: Any,
) -> T:
    """Download a file, and run `parser(content, name, *args)` in the worker."""
    return await parse_content(interaction, await download(file, name), name, parser, *args)


async def download(file: discord.Attachment, name: str) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("I couldn't download {name}. Try attaching it again.", name=name) from error


async def parse_content(
    interaction: Interaction, content: bytes, name: str, parser: Callable[..., T], *args: Any
) -> T:
    """Run `parser(content, name, *args)` in the worker.

    A large file gets a process of its own, so that hints don't wait for it. So does any workbook,
    since a small one can unpack to a great deal.
    """
    if len(content) <= _QUICK_BYTES and not content.startswith(ZIP_SIGNATURE):
        return await interaction.client.worker.run(
            interaction.user.id, parser, content, name, *args
        )
    return await run_in_own_process(parser, content, name, *args)


async def run_in_own_process(task: Callable[..., T], *args: Any) -> T:
    own_process = Worker()
    try:
        return await own_process.submit(task, *args)
    finally:
        await asyncio.to_thread(own_process.close)
