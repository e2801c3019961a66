"""Settling a game's language and length, which a player may have left unsaid."""

from bot.core.service import Caller
from bot.core.storage import Db, places, preferences
from bot.core.storage.places import Place
from bot.engine import GAMES, LANGUAGES, MODES, USUAL_LENGTH, Language


def language_of(db: Db, caller: Caller, code: str | None = None) -> Language:
    """Return the language that is named, or else the player's default, or else the server's."""
    code = code or preferences.get(db, caller.id).language
    return LANGUAGES[code or places.get(db, caller.place_id).language]


def key(db: Db, caller: Caller, base: str, language: str | None, length: int | None = None) -> str:
    """Return the key of the mode that is `base` in the caller's language and that length."""
    return MODES[base].variant(language_of(db, caller, language), length or USUAL_LENGTH).key


def practice_key(
    db: Db, caller: Caller, base: str, language: str | None, length: int | None
) -> str:
    """Return the key of a practice mode. Without a length, it has the one chosen in /play."""
    return key(db, caller, base, language, length or preferences.get(db, caller.id).length)


def dailies_in(language: Language) -> list[str]:
    return [MODES[base].variant(language).key for base in GAMES]


def chosen_dailies(place: Place, language: Language | None = None) -> list[str]:
    """Return the keys of the dailies that a server plays, by default in its own language."""
    return [MODES[base].variant(language or LANGUAGES[place.language]).key for base in place.games]


def in_order(keys: set[str], first: Language, first_game: str = GAMES[0]) -> list[str]:
    """Sort modes' keys with one language and one game first, and five letters before the rest."""

    bases = [first_game, *MODES]

    def order(key: str) -> tuple[bool, str, bool, int, int]:
        mode = MODES[key]
        language, length = mode.language, mode.length
        base = bases.index(mode.base) if mode.base in bases else len(bases)
        return language is not first, language.code, length != USUAL_LENGTH, length, base

    return sorted(keys, key=order)
