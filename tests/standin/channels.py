"""The messages that the bot has posted in channels."""

from itertools import islice

from tests.standin import clock, payloads
from tests.standin.payloads import Json

_NONCE_SECONDS = 120  # Discord says only that it remembers one for "a few minutes".


class Channels:
    def __init__(self) -> None:
        self.messages: dict[str, Json] = {}  # by id
        self.versions: dict[str, list[tuple[float, str]]] = {}  # when each message said what
        self.by_channel: dict[str, list[tuple[float, str]]] = {}  # the same, by channel
        self.edits = 0
        self.repeats = 0  # sends that were dropped for their nonce
        self.sent_twice: list[str] = []  # the texts of those that came too late for that
        self._by_nonce: dict[str, tuple[float, Json]] = {}

    def send(self, channel_id: str, sent: Json) -> Json:
        """Store and return a new message, or return the earlier one that has the same nonce."""
        nonce = str(sent.get("nonce"))
        if sent.get("enforce_nonce") and nonce in self._by_nonce:
            sent_at, earlier = self._by_nonce[nonce]
            if clock.now() < sent_at + _NONCE_SECONDS:
                self.repeats += 1
                return earlier
        message = payloads.channel_message(sent, channel_id)
        if (mark := _mark(message)) and mark in map(_mark, self.messages.values()):
            self.sent_twice.append(payloads.text_of(message))
        self.messages[message["id"]] = message
        self._by_nonce[nonce] = clock.now(), message
        self._note_version(message)
        return message

    def edit(self, channel_id: str, message_id: str, sent: Json) -> Json | None:
        """Update and return the message, or return None if the channel has no such message."""
        message = self.messages.get(message_id)
        if message is None or message["channel_id"] != channel_id:
            return None
        self.edits += 1
        message.update({key: sent[key] for key in ("content", "components") if sent.get(key)})
        self._note_version(message)
        return message

    def delete(self, message_id: str) -> None:
        self.messages.pop(message_id, None)

    def history(self, channel_id: str, after: int, limit: int) -> list[Json]:
        """Return the channel's next messages after that id, newest first."""
        newer = (each for each in self.messages.values() if int(each["id"]) > after)
        in_channel = (each for each in newer if each["channel_id"] == channel_id)
        return list(islice(in_channel, limit))[::-1]

    def _note_version(self, message: Json) -> None:
        version = (clock.now(), payloads.text_of(message))
        self.versions.setdefault(message["id"], []).append(version)
        self.by_channel.setdefault(message["channel_id"], []).append(version)


def _mark(message: Json) -> tuple[str, int] | None:
    """Return what the bot knows a post by: its channel, and the id of its container."""
    ids = [part["id"] for part in message["components"][:1] if part.get("id", 0) >= 1000]
    return (message["channel_id"], *ids) if ids else None
