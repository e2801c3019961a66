"""Remembering that a player has deleted their data, so that nothing older brings it back."""

from bot.core.service import keys
from bot.core.storage import Db, erasure, recovery


def digest_of(db: Db, player_id: int) -> str:
    return keys.attempt_digest(db, player_id, "deleted")


def record(db: Db, player_id: int, now: int) -> None:
    digest = digest_of(db, player_id)
    erasure.record_deletion(db, digest, now)
    recovery.list_deletion(db, digest, now)


def undone_by_restore(db: Db) -> list[int]:
    """Return the players whose deletion this database is too old to know of, only once."""
    listed = recovery.listed_deletions(db).items()
    lost = {digest: at for digest, at in listed if not erasure.was_deleted_since(db, digest, at)}
    for digest, at in lost.items():
        erasure.record_deletion(db, digest, at)
    return [id_ for id_ in recovery.player_ids(db) if digest_of(db, id_) in lost] if lost else []


def happened_since(db: Db, player_id: int, time: float) -> bool:
    """Return whether what was known of a player at that time must not be stored now."""
    return erasure.was_deleted_since(db, digest_of(db, player_id), int(time))
