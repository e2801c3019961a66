"""Which language and length a game is in, when the player may have left that unsaid."""

from bot.engine import GAMES, LANGUAGES, MODES, NYT, USUAL_LENGTH, Language
from bot.services.common import Caller
from bot.storage import Db, places, preferences


def language_of(db: Db, caller: Caller, code: str | None = None) -> Language:
    """The one named; else the player's own default; else the server's."""
    code = code or preferences.get(db, caller.id).language
    return LANGUAGES[code or places.get(db, caller.place_id).language]


def key(db: Db, caller: Caller, base: str, language: str | None, length: int | None = None) -> str:
    return MODES[base].variant(language_of(db, caller, language), length or USUAL_LENGTH).key


def dailies_in(language: Language) -> list[str]:
    return [MODES[base].variant(language).key for base in GAMES]


def home_dailies(db: Db, place_id: int) -> list[str]:
    return dailies_in(LANGUAGES[places.get(db, place_id).language])


def in_order(keys: set[str], first: Language) -> list[str]:
    """One language's before the others', and five letters before other lengths."""

    def order(key: str) -> tuple[bool, str, bool, int, int]:
        mode = MODES[key]
        language, length = mode.language, mode.length
        base = [*MODES, NYT].index(mode.base)
        return language is not first, language.code, length != USUAL_LENGTH, length, base

    return sorted(keys, key=order)
