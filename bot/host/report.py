"""The lines that `cinco doctor` prints."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

import discord

T = TypeVar("T")

TIMEOUT_SECONDS = 30.0  # discord.py would wait out a rate limit of any length


class Report:
    """A report that prints each check as it is made, and counts the faults."""

    def __init__(self) -> None:
        self.faults = 0

    def ok(self, what: str) -> None:
        print(f"ok    {what}")

    def note(self, what: str) -> None:
        print(f"note  {what}")

    def fault(self, what: str) -> None:
        print(f"FAULT {what}")
        self.faults += 1

    async def attempt(self, what: str, request: Awaitable[T]) -> T | None:
        """Make a request and report how it went. Return None if it was refused or too slow."""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                result = await request
        except TimeoutError:
            self.fault(
                f"{what}: no answer in {TIMEOUT_SECONDS:.0f} s. Discord may be limiting the bot, "
                "as it does while the letter tiles upload. Try again later."
            )
            return None
        except discord.HTTPException as error:
            said = " ".join(error.text.split())[:200]
            self.fault(f"{what}: HTTP {error.status}, error {error.code}: {said}")
            return None
        self.ok(what)
        return result
