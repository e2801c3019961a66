from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str


class Caller(NamedTuple):
    """Who is asking, where and when."""

    id: int
    name: str
    place_id: int
    channel_id: int
    now: int
    interaction_id: int
    moderator: bool = False
