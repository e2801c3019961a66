"""Each language's keyboard and spelling rules, as its players expect them."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.spelling import capitals

LENGTHS = range(4, 9)
USUAL_LENGTH = 5

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# A server's own words may be in Greek or Hebrew, where some letters change at the end of a word.
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_GREEK_ACCENTS = dict(zip("άέήίϊΐόύϋΰώ", "αεηιιιουυυω", strict=True))
_COMMON_FOLDS = {final: plain for plain, final in _FINAL_FORMS.items()} | _GREEK_ACCENTS


@dataclass(frozen=True, eq=False)
class Language:
    """An alphabet, a keyboard layout and rules for comparing words."""

    code: str
    name: str  # in the language itself
    keyboard: tuple[str, ...]
    # Spellings that count as other letters. Stripping every accent instead would ruin ñ and й.
    folds: Mapping[str, str] = field(default_factory=dict)
    dotted_i: bool = False  # whether i and ı are different letters, with İ and I for capitals

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted("".join(self.keyboard)))

    def fold(self, text: str) -> str:
        """Return the form in which words are compared.

        It is trimmed and in lower case, and has one character for each letter.
        """
        text = unicodedata.normalize("NFC", text.strip())
        if self.dotted_i:
            text = text.replace("İ", "i").replace("I", "ı")
        text = text.lower()
        if text.isascii():
            return text
        return unicodedata.normalize("NFC", text).translate(self._fold_table)

    def unfold(self, word: str) -> str:
        """Restore the form that a Greek or Hebrew letter takes at the end of a word."""
        return word[:-1] + _FINAL_FORMS.get(word[-1:], word[-1:])

    def without_foreign_accents(self, word: str) -> str:
        """Return a folded word without the accents that this language's alphabet doesn't have."""
        return "".join(
            letter if letter in self.alphabet else unicodedata.normalize("NFD", letter)[0]
            for letter in word
        )

    def capitals(self, word: str) -> str:
        return capitals(word.replace("i", "İ") if self.dotted_i else word)

    def is_foreign(self, word: str) -> bool:
        """Return whether the word has no letter of this language's alphabet."""
        return set(word).isdisjoint(self.alphabet)

    def is_letters(self, word: str) -> bool:
        """Return whether the word is all letters, of any alphabet: a server's list may use any."""
        return word.isalpha() or all(letter.isalpha() or letter in self.alphabet for letter in word)

    @cached_property
    def _fold_table(self) -> dict[int, str]:
        folds = {**_COMMON_FOLDS, **self.folds}
        return {ord(letter): plain for letters, plain in folds.items() for letter in letters}

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """Pickle a language as its code, so that the worker also has one instance of each."""
        return _by_code, (self.code,)


def _by_code(code: str) -> Language:
    return LANGUAGES[code]


_ACCENT_FOLDS = {
    "àáâãäå": "a", "ç": "c", "èéêë": "e", "ìíîï": "i", "ñ": "n", "òóôõö": "o", "ùúûü": "u",
    "ýÿ": "y", "æ": "ae", "œ": "oe", "ĳ": "ij",
}  # fmt: skip
ENGLISH = Language("en", "English", _QWERTY)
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
        Language("fr", "Français", ("azertyuiop", "qsdfghjklm", "wxcvbn"), _ACCENT_FOLDS),
        Language("pt", "Português", _QWERTY, _ACCENT_FOLDS),
        Language("nl", "Nederlands", _QWERTY, _ACCENT_FOLDS),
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
