"""Telling each moderator, once, that somebody new is worth a look."""

from bot.cogs.moderation.service import evidence
from bot.core.service import Caller, StepwiseRead, attempts
from bot.core.service.calendar import DAY
from bot.core.storage import Db

_REMEMBERED = 365 * DAY


def untold(db: Db, caller: Caller) -> StepwiseRead[list[int]]:
    """Return the players to look at whom the caller hasn't been told of."""
    found = yield from evidence.by_player(db, caller)
    return [id_ for id_ in found if not attempts.was_made(db, caller.id, *_about(caller, id_))]


def record_told(db: Db, caller: Caller, player_ids: list[int]) -> None:
    for id_ in player_ids:
        attempts.remember(db, caller.id, *_about(caller, id_), until=caller.now + _REMEMBERED)


def _about(caller: Caller, player_id: int) -> tuple[object, ...]:
    return "told", caller.place_id, player_id
