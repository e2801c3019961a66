"""Each language's letters, as its own players expect them."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.spelling import capitals

LENGTHS = range(4, 9)
USUAL_LENGTH = 5

_LATIN = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# For a server's own words in Greek or Hebrew.
_LAST_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_ANY_LANGUAGE = {last: plain for plain, last in _LAST_FORMS.items()} | dict(
    zip("άέήίϊΐόύϋΰώ", "αεηιιιουυυω", strict=True)
)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str  # its own
    keyboard: tuple[str, ...]
    # Spellings that count as other letters. Stripping every accent instead would ruin ñ and й.
    folds: Mapping[str, str] = field(default_factory=dict)
    dotted_i: bool = False  # whether i and ı are different letters, with İ and I for capitals

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted("".join(self.keyboard)))

    def fold(self, text: str) -> str:
        """The form in which words are compared: trimmed, lower case, a character to a letter."""
        text = unicodedata.normalize("NFC", text.strip())
        if self.dotted_i:
            text = text.replace("İ", "i").replace("I", "ı")
        text = text.lower()
        return (
            text if text.isascii() else unicodedata.normalize("NFC", text).translate(self._folding)
        )

    def unfold(self, word: str) -> str:
        """Put back the form that a Greek or Hebrew letter takes at the end of a word."""
        return word[:-1] + _LAST_FORMS.get(word[-1:], word[-1:])

    def capitals(self, word: str) -> str:
        return capitals(word.replace("i", "İ") if self.dotted_i else word)

    def is_foreign(self, word: str) -> bool:
        """Whether it is in another alphabet altogether."""
        return set(word).isdisjoint(self.alphabet)

    def is_letters(self, word: str) -> bool:
        """Any alphabet's, since a server's own list may use another."""
        return word.isalpha() or all(letter.isalpha() or letter in self.alphabet for letter in word)

    @cached_property
    def _folding(self) -> dict[int, str]:
        folds = {**_ANY_LANGUAGE, **self.folds}
        return {ord(letter): plain for letters, plain in folds.items() for letter in letters}

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """There is one of each, in the worker too."""
        return _by_code, (self.code,)


def _by_code(code: str) -> Language:
    return LANGUAGES[code]


_EVERY_ACCENT = {
    "àáâãäå": "a", "ç": "c", "èéêë": "e", "ìíîï": "i", "ñ": "n", "òóôõö": "o", "ùúûü": "u",
    "ýÿ": "y", "æ": "ae", "œ": "oe", "ĳ": "ij",
}  # fmt: skip
ENGLISH = Language("en", "English", _LATIN)
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language(
            "es",
            "Español",
            ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
            {"á": "a", "é": "e", "í": "i", "ó": "o", "úü": "u"},
        ),
        Language("de", "Deutsch", ("qwertzuiopü", "asdfghjklöä", "yxcvbnm"), {"ß": "ss", "é": "e"}),
        Language("fr", "Français", ("azertyuiop", "qsdfghjklm", "wxcvbn"), _EVERY_ACCENT),
        Language("pt", "Português", _LATIN, _EVERY_ACCENT),
        Language("nl", "Nederlands", _LATIN, _EVERY_ACCENT),
        Language("pl", "Polski", ("qwertyuiop", "asdfghjklł", "zxcvbnm", "ąćęńóśźż")),
        Language("sv", "Svenska", ("qwertyuiop", "asdfghjklå", "zxcvbnmäö"), {"é": "e"}),
        Language(
            "tr",
            "Türkçe",
            ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
            {"â": "a", "î": "i", "û": "u"},
            dotted_i=True,
        ),
        Language("ru", "Русский", ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"), {"ё": "е"}),
        Language("uk", "Українська", ("йцукенгшщзхї", "фівапролджє", "'ячсмитьбюґ"), {"’ʼ": "'"}),
    )
}
