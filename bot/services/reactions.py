"""This module queues the reactions with which the bot answers ordinary messages."""

from bot.enums import OutboxKind, Priority
from bot.storage import Db, posts

_MAX_WAITING = 5  # for refused guesses in a channel, since a later one would help nobody


def add(db: Db, place_id: int, channel_id: int, message_id: int, kind: OutboxKind) -> None:
    if kind == OutboxKind.REACT_RECORDED or posts.count_reactions(db, channel_id) < _MAX_WAITING:
        where = {"place_id": place_id, "channel_id": channel_id, "message_id": message_id}
        posts.enqueue_redraw(db, posts.create(db, kind=kind, **where), Priority.NEWS)
