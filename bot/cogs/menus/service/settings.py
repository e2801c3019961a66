"""Reading and changing a player's own settings."""

from typing import Unpack

from bot.core.service import Caller
from bot.core.service.listeners import HIDING_CHANGED
from bot.core.storage import Db, places, preferences
from bot.core.storage.preferences import PreferenceChanges as PreferenceChanges
from bot.core.storage.preferences import Preferences as Preferences


def current(db: Db, caller: Caller) -> Preferences:
    return preferences.get(db, caller.id)


def change(db: Db, caller: Caller, /, **choices: Unpack[PreferenceChanges]) -> Preferences:
    before = current(db, caller)
    preferences.update(db, caller.id, **choices)
    after = current(db, caller)
    if after.hidden != before.hidden:
        for listener in HIDING_CHANGED:
            listener(db, caller.id, caller.now)
    return after


def choose_language(db: Db, caller: Caller, code: str) -> None:
    """Set the caller's language. Choosing the server's own lets them follow each server's."""
    change(db, caller, language="" if code == places.get(db, caller.place_id).language else code)
