"""This module reads and changes a player's own settings."""

from bot.services.common import Caller
from bot.storage import Db, places, preferences
from bot.storage.preferences import Preferences, chosen_locales

__all__ = ["Preferences", "change", "choose_language", "chosen_locales", "current"]


def current(db: Db, caller: Caller) -> Preferences:
    return preferences.get(db, caller.id)


def change(db: Db, caller: Caller, /, **choices: object) -> Preferences:
    """Store those that aren't None. An empty text goes back to the default."""
    for name, value in choices.items():
        if value is not None:
            preferences.update(db, caller.id, **{name: None if value == "" else value})
    return current(db, caller)


def choose_language(db: Db, caller: Caller, code: str) -> None:
    """Set the caller's language. Choosing the server's own lets them follow each server's."""
    change(db, caller, language="" if code == places.get(db, caller.place_id).language else code)
