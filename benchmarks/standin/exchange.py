"""One interaction, and what the bot has made of it."""

import asyncio
import time
from collections.abc import Iterator

from benchmarks.standin import payloads
from benchmarks.standin.payloads import Json

PATIENCE = 60  # seconds before a silent bot is a failure, however busy the machine is

_MESSAGE, _THINKING, _UPDATE, _FORM = 4, 5, 7, 9


class Exchange:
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
        self.messages.append(payloads.message(sent, self.interaction))
        self._note_answer()
        return self.messages[-1]

    async def answer(self) -> "Exchange":
        """Wait for a message or a form. A deferral is not yet an answer."""
        async with asyncio.timeout(PATIENCE):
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
        return "\n".join(part["content"] for part in self._parts() if part.get("content"))

    def button(self, label: str) -> str:
        return next(str(part["custom_id"]) for part in self._parts() if part.get("label") == label)

    def _note_answer(self) -> None:
        self.wait = min(self.wait, time.perf_counter() - self._began)
        self.answered.set()

    def _parts(self) -> Iterator[Json]:
        parts = [self.messages[-1]]
        while parts:
            part = parts.pop(0)
            parts[:0] = part.get("components", [])
            yield part
