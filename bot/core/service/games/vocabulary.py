"""Deciding which words a place draws from and a game accepts: ours, or its own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random, SystemRandom

from bot.core.service import Caller
from bot.core.storage import Db, named_lists, places, word_lists
from bot.core.storage.named_lists import NamedList
from bot.core.storage.places import Puzzle
from bot.engine import LANGUAGES, LENGTHS, MODES, USUAL_LENGTH, Game, Mode
from bot.errors import Refusal
from bot.words import builtin

FEWEST_RANKED_ANSWERS = 200  # With fewer, practice is won by learning the list.

_SAMPLE, _LONG_LIST = 1_500, 25_000  # words, and characters
_MAX_EXTRA_LETTERS = 10  # one more row of the keyboard


def is_builtin(word_list: str) -> bool:
    return word_list in (builtin.ANSWERS, builtin.ORIGINAL_ANSWERS, builtin.CLASSIC)


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Our words and a server's own, which are looked up in the database."""

    db: Db
    word_list: str
    mode: Mode
    list_only: bool = False  # whether only the list's words count, as for another alphabet
    also: Callable[[str], bool] = lambda word: False  # words that one kind of game accepts too

    def __contains__(self, word: object) -> bool:
        return (not self.list_only and word in builtin.dictionary(self.mode)) or (
            isinstance(word, str)
            and self.mode.language.is_letters(word)
            and (word_lists.has(self.db, self.word_list, word) or self.also(word))
        )


def is_small(db: Db, word_list: str, mode: Mode) -> bool:
    """Return whether a list is a server's own, with too few answers for ranked practice."""
    if is_builtin(word_list):
        return False
    words = (match[0] for match in re.finditer(r"\S+", word_lists.text(db, word_list)))
    some = list(islice(words, 2 * _SAMPLE))
    return len(some) < 2 * _SAMPLE and len(mode.secrets(some)) < FEWEST_RANKED_ANSWERS


def extra_letters(db: Db, word_list: str) -> str:
    """Return the few letters that a server's list adds to its language's alphabet."""
    return _extra_letters(db, word_list) if word_lists.exists(db, word_list) else ""


def lists_of(db: Db, caller: Caller) -> list[NamedList]:
    return named_lists.of_place(db, caller.place_id)


def find_list(db: Db, caller: Caller, name_or_id: str | int) -> NamedList:
    return named_list(db, caller.place_id, name_or_id)


@lru_cache(maxsize=1024)
def _extra_letters(db: Db, word_list: str) -> str:
    """Read a list's extra letters only once, since a list never changes under its key."""
    alphabet = LANGUAGES[word_lists.language_of(word_list)].alphabet
    letters = set(word_lists.text(db, word_list)).difference(alphabet, " ")
    # A list may mix in words of another script, whose letters would only be clutter here.
    script = _script(alphabet[0])
    return "".join(sorted(each for each in letters if _script(each) == script))[:_MAX_EXTRA_LETTERS]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def for_coach(db: Db, word_list: str) -> str | tuple[str, ...]:
    """Return a list as the worker takes it: the key of one of ours, or a server's own words."""
    return word_list if is_builtin(word_list) else tuple(word_lists.text(db, word_list).split())


def word_list_key(db: Db, place_id: int, mode: Mode) -> str:
    """Return the key of a mode's list. A server's own replaces only its five-letter answers."""
    key = places.get(db, place_id).word_list
    fits = not is_builtin(key) and word_lists.language_of(key) == mode.language.code
    return key if fits and mode.length == USUAL_LENGTH else builtin.ANSWERS


def candidates(db: Db, place_id: int, mode: Mode, chance: Random) -> tuple[str, Sequence[str]]:
    """Return the key of the list in use and secrets from it, or ours if it has none that fit."""
    key = word_list_key(db, place_id, mode)
    text = "" if is_builtin(key) else word_lists.text(db, key)
    width = text.find(" ", 1)  # a word's length with its space
    # Sifting the whole of a long list would hold up the writer, and a sample is as fair.
    starts = range(1, len(text), width) if text else range(0)
    sampled = chance.sample(starts, _SAMPLE) if len(starts) > 2 * _SAMPLE else []
    sample = [text[at : at + width - 1] for at in sampled]
    if own := mode.secrets(sample) or mode.secrets(text.split()):
        return key, own
    builtin.check_offered(mode)
    return builtin.ANSWERS, builtin.secrets(builtin.ANSWERS, mode)


def random_puzzle(db: Db, place_id: int, mode: Mode, used: Sequence[str] = ()) -> Puzzle:
    """Draw a word from the place's answers, and none of those `used` while there are others."""
    key, words = candidates(db, place_id, mode, Random())
    return Puzzle(_choose_fresh(words, used), key)


def deal(db: Db, mode: Mode, puzzle: Puzzle, chance: Random) -> Game:
    """Return a new game of a drawn word, with any more that its mode takes from the same list."""
    if mode.has_one_secret:
        return Game(mode, puzzle.secret)
    if is_builtin(puzzle.word_list):
        offensive = builtin.offensive(mode.language)
        words = [word for word in builtin.secrets(puzzle.word_list, mode) if word not in offensive]
    else:
        text = word_lists.text(db, puzzle.word_list)
        some = (
            text.split() if len(text) < _LONG_LIST else _random_words(text, chance, _LONG_LIST // 4)
        )
        words = list(dict.fromkeys(filter(mode.allows, some)))
    return Game.deal(mode, puzzle.secret, words, chance)


def _choose_fresh(words: Sequence[str], used: Sequence[str]) -> str:
    """Choose one of the words that have been used least, and not the latest if there are others."""
    if used:
        uses = Counter(used)
        others = [word for word in words if word != used[-1]] or words
        fewest = min(uses[word] for word in others)
        words = [word for word in others if uses[word] == fewest]
    return SystemRandom().choice(words)


def named_list(db: Db, place_id: int, name_or_id: str | int) -> NamedList:
    wanted = name_or_id.strip().casefold() if isinstance(name_or_id, str) else name_or_id
    for each in named_lists.of_place(db, place_id):
        if wanted in (each.id, each.name.casefold()):
            return each
    raise Refusal("This server has no such list. An admin can add one with `/admin words`.")


def listed_puzzle(
    db: Db, word_list: str, base: str, length: int | None, used: Sequence[str] = ()
) -> tuple[Mode, Puzzle]:
    """Draw a word from a named list, which also settles the game's language and length."""
    language = LANGUAGES[word_lists.language_of(word_list)]
    modes = {
        each: MODES[base].variant(language, each) for each in LENGTHS if length in (None, each)
    }
    text, chance = word_lists.text(db, word_list), SystemRandom()

    def fitting(words: Iterable[str]) -> Iterator[str]:
        return (word for word in words if len(word) in modes and modes[len(word)].allows(word))

    # Sifting the whole of a long list would hold up the writer, so that is the last resort.
    fresh = (word for word in fitting(_random_words(text, chance)) if word not in used)
    legal = list(islice(fresh, 1)) or list(fitting(text.split()))
    if not legal:
        raise Refusal("That list has no word that fits this game and length.")
    secret = _choose_fresh(legal, used)
    return modes[len(secret)], Puzzle(secret, word_list)


def _random_words(text: str, chance: Random, tries: int = _SAMPLE) -> Iterator[str]:
    """Yield words at random. Only a hit on a space counts, so long words are no likelier."""
    for _ in range(tries):
        at = chance.randrange(len(text) - 1)
        if text[at] == " ":
            yield text[at + 1 : text.index(" ", at + 1)]


def masked(words: str, mode: Mode) -> str:
    """Return words as they may appear in front of other people: as dots, if they are offensive."""
    offensive = builtin.offensive(mode.language)
    return " ".join("•" * len(word) if word in offensive else word for word in words.split())
