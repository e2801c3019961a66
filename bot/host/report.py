"""The lines that `cinco doctor` prints."""

from collections.abc import Awaitable
from typing import TypeVar

import discord

T = TypeVar("T")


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
        """Make a request and report how it went. Return None if Discord refused it."""
        try:
            result = await request
        except discord.HTTPException as error:
            said = " ".join(error.text.split())[:200]
            self.fault(f"{what}: HTTP {error.status}, error {error.code}: {said}")
            return None
        self.ok(what)
        return result
