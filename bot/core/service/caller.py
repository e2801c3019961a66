"""The people whom a service acts for."""

from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str


class Caller(NamedTuple):
    """The person who sent an interaction, with where and when they sent it."""

    id: int
    name: str
    place_id: int  # a server's, a group chat's or, in their DM with the bot, the player's
    channel_id: int
    timestamp: float  # in Unix seconds, exact to the millisecond
    interaction_id: int
    moderator: bool = False
    avatar: str | None = None  # its hash
    in_dm: bool = False  # with the bot, from where they may be visiting a server
    answers_only: bool = False  # whether the bot can post nothing here but replies

    @property
    def now(self) -> int:
        """Return the timestamp in whole seconds, which deadlines and days go by."""
        return int(self.timestamp)
