"""Remembering that a player has deleted their data, so that nothing older brings it back."""

from bot.core.service import keys
from bot.core.storage import Db, erasure


def digest_of(db: Db, player_id: int) -> str:
    return keys.attempt_digest(db, player_id, "deleted")


def record(db: Db, player_id: int, now: int) -> None:
    erasure.record_deletion(db, digest_of(db, player_id), now)


def happened_since(db: Db, player_id: int, time: float) -> bool:
    """Return whether what was known of a player at that time must not be stored now."""
    return erasure.was_deleted_since(db, digest_of(db, player_id), int(time))
