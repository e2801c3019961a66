"""One interaction and the bot's responses to it."""

import asyncio
import time

from tests.standin import clock, payloads
from tests.standin.payloads import Json

TIMEOUT_SECONDS = 180  # a bot that is silent for this long has failed, however busy the machine is

_MESSAGE, _THINKING, _UPDATE, _FORM = 4, 5, 7, 9


class Exchange:
    """An interaction sent to the bot, with its responses and their timing."""

    def __init__(self, interaction: Json) -> None:
        self.interaction = interaction
        self.id = int(interaction["id"])
        self.callbacks: list[Json] = []  # Discord accepts only the first
        self.messages: list[Json] = []
        self.public_messages: list[tuple[float, Json]] = []  # each with the time that it came
        self.latency = float("inf")  # until the acknowledgement, in seconds
        self.wait = float("inf")  # until the answer
        self.answered = asyncio.Event()
        self._began = time.perf_counter()

    def acknowledge(self, callback: Json) -> Json:
        """Record the bot's first response, and return what Discord would reply."""
        self.latency = time.perf_counter() - self._began
        kind, created = callback["type"], None
        if kind == _MESSAGE:
            created = self.post(callback["data"])
        elif kind == _UPDATE:
            created = self.edit(callback["data"])
        elif kind == _THINKING:
            created = payloads.message(callback.get("data", {}), self.interaction)
        elif kind == _FORM:
            self._note_answer()
        return payloads.callback_result(self.interaction, kind, created)

    def post(self, sent: Json) -> Json:
        """Record a message that the bot sent in answer, and return it as Discord would."""
        self.messages.append(payloads.message(sent, self.interaction))
        if not self.messages[-1]["flags"] & payloads.EPHEMERAL:
            self.public_messages.append((clock.now(), self.messages[-1]))
        self._note_answer()
        return self.messages[-1]

    def edit(self, sent: Json) -> Json:
        """Record a change to the message that was clicked or sent first, which stays as private."""
        first = self.callbacks[0]
        is_new = first["type"] in (_MESSAGE, _THINKING)
        original = first["data"] if is_new else self.interaction["message"]
        privacy = original.get("flags", 0) & payloads.EPHEMERAL
        return self.post(sent | {"flags": sent.get("flags", 0) | privacy})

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
        return payloads.text_of(self.messages[-1])

    def button(self, label: str) -> str:
        """Return the custom id of the latest message's button with that label."""
        parts = payloads.parts_of(self.messages[-1])
        return next(str(part["custom_id"]) for part in parts if part.get("label") == label)

    def _note_answer(self) -> None:
        self.wait = min(self.wait, time.perf_counter() - self._began)
        self.answered.set()
