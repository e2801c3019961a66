"""This module records one interaction and the bot's responses to it."""

import asyncio
import time
from collections.abc import Iterator

from benchmarks.standin import payloads
from benchmarks.standin.payloads import Json

TIMEOUT_SECONDS = 180  # a bot that is silent for this long has failed, however busy the machine is

_MESSAGE, _THINKING, _UPDATE, _FORM = 4, 5, 7, 9


class Exchange:
    """An exchange is an interaction sent to the bot, with its responses and their timing."""

    def __init__(self, interaction: Json) -> None:
        self.interaction = interaction
        self.id = int(interaction["id"])
        self.callbacks: list[Json] = []  # Discord accepts only the first
        self.messages: list[Json] = []
        self.latency = float("inf")  # until the acknowledgement, in seconds
        self.wait = float("inf")  # until the answer
        self.answered = asyncio.Event()
        self._began = time.perf_counter()

    def acknowledge(self, callback: Json) -> Json:
        """Record the bot's first response, and return what Discord would reply."""
        self.latency = time.perf_counter() - self._began
        kind, created = callback["type"], None
        if kind in (_MESSAGE, _UPDATE):
            created = self.post(callback["data"])
        elif kind == _THINKING:
            created = payloads.message(callback.get("data", {}), self.interaction)
        elif kind == _FORM:
            self._note_answer()
        return payloads.callback_result(self.interaction, kind, created)

    def post(self, sent: Json) -> Json:
        """Record a message that the bot sent in answer, and return it as Discord would."""
        self.messages.append(payloads.message(sent, self.interaction))
        self._note_answer()
        return self.messages[-1]

    async def answer(self) -> "Exchange":
        """Wait for a message or a form. A deferral is not yet an answer."""
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self.answered.wait()
        return self

    @property
    def deferred_privately(self) -> bool:
        first = self.callbacks[0]
        return bool(first["type"] == _THINKING and first["data"]["flags"] & payloads.EPHEMERAL)

    @property
    def opened_form(self) -> bool:
        return bool(self.callbacks[0]["type"] == _FORM)

    @property
    def text(self) -> str:
        """Return all the text of the latest message."""
        return "\n".join(part["content"] for part in self._parts() if part.get("content"))

    def button(self, label: str) -> str:
        """Return the custom id of the latest message's button with that label."""
        return next(str(part["custom_id"]) for part in self._parts() if part.get("label") == label)

    def _note_answer(self) -> None:
        self.wait = min(self.wait, time.perf_counter() - self._began)
        self.answered.set()

    def _parts(self) -> Iterator[Json]:
        """Yield the latest message and every component in it, in reading order."""
        parts = [self.messages[-1]]
        while parts:
            part = parts.pop(0)
            parts = part.get("components", []) + parts
            yield part
