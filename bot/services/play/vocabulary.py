"""Which words a place draws from and a game accepts: ours, or a server's own."""

import random
from dataclasses import dataclass
from functools import lru_cache

from bot.engine import Mode
from bot.storage import Db, places
from bot.storage.places import Puzzle
from bot.words import builtin


def is_builtin(word_list: str) -> bool:
    return word_list in (builtin.ANSWERS, builtin.CLASSIC)


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Our words, plus a server's own, which stay in the database however many they are."""

    db: Db
    word_list: str

    def __contains__(self, word: object) -> bool:
        return word in builtin.dictionary() or (
            isinstance(word, str)
            and word.isalpha()
            and places.list_has(self.db, self.word_list, word)
        )


def secrets(db: Db, place_id: int, mode: Mode) -> tuple[str, tuple[str, ...]]:
    """The list in use and its legal secrets: ours, if the server's has none for this mode."""
    key = places.get(db, place_id).word_list
    if not is_builtin(key) and (own := _legal_secrets(places.word_list_text(db, key), mode)):
        return key, own
    return builtin.ANSWERS, builtin.secrets(builtin.ANSWERS, mode)


@lru_cache(maxsize=2)
def _legal_secrets(words: str, mode: Mode) -> tuple[str, ...]:
    """Sifting the longest lists holds up the writer, and keeping them takes megabytes."""
    return mode.secrets(words.split())


def random_puzzle(db: Db, place_id: int, mode: Mode) -> Puzzle:
    key, words = secrets(db, place_id, mode)
    return Puzzle(random.SystemRandom().choice(words), key)


def masked(word: str) -> str:
    """A word as it may appear in front of other people."""
    return "•" * len(word) if word in builtin.offensive() else word
