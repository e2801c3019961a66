"""The people whom a service acts for."""

from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str


class Caller(NamedTuple):
    """The person who sent an interaction, with where and when they sent it."""

    id: int
    name: str
    place_id: int  # the server's id or, in direct messages, the player's
    channel_id: int
    timestamp: float  # in Unix seconds, exact to the millisecond
    interaction_id: int
    moderator: bool = False
    avatar: str | None = None  # its hash

    @property
    def now(self) -> int:
        """Return the timestamp in whole seconds, which deadlines and days go by."""
        return int(self.timestamp)
