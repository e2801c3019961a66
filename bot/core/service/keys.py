"""Deriving the daily words and anonymous hashes from the host's secret key."""

import hmac
import secrets

from bot.core.storage import Db, meta

_GENERATED = "generated key"
_CONFIGURED = "configured daily seed"
_SALT = "daily salt"


def prepare(db: Db, configured_seed: str) -> None:
    """Generate the secret key if there is none, and store the host's own daily seed."""
    if not meta.get(db, _GENERATED):
        meta.put(db, _GENERATED, secrets.token_hex(32))
    meta.put(db, _CONFIGURED, configured_seed and _sign(configured_seed, "daily"))


def daily_seed(db: Db, place_id: int, mode: str, number: int) -> int:
    key = (meta.get(db, _CONFIGURED) or meta.get(db, _GENERATED)) + meta.get(db, _SALT)
    return int(_sign(key, place_id, mode, number), 16)


def attempt_digest(db: Db, player_id: int, *puzzle: object) -> str:
    """Return a hash that recognises a player's attempt at a puzzle, without naming either."""
    return _sign(meta.get(db, _GENERATED), "attempt", player_id, *puzzle)


def pair_digest(db: Db, place_id: int, mode: str, *player_ids: int) -> str:
    """Return a hash that recognises two opponents, even after they delete their data."""
    return _sign(meta.get(db, _GENERATED), "pair", place_id, mode, *sorted(player_ids))


def change_dailies(db: Db) -> None:
    """Give the dailies that are yet to be drawn other words than they would have had."""
    meta.put(db, _SALT, secrets.token_hex(8))


def _sign(key: str, *parts: object) -> str:
    return hmac.new(key.encode(), ":".join(map(str, parts)).encode(), "sha256").hexdigest()
