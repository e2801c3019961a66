"""How letters look, and which lettered tiles that takes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from bot.engine import ENGLISH, LANGUAGES, Language, Mark
from bot.messages import N_

BLANK = " "


class NoteMark(StrEnum):
    """How a letter can look besides its proven mark."""

    PROVEN_IN = auto()  # not yellow, which would say "in the wrong place"
    IN = auto()
    OUT = auto()
    UNTRIED = auto()


LetterState = Mark | NoteMark


class Style(NamedTuple):
    prefix: str  # of its emojis' names, which are short because they count towards a message's size
    fill: str
    ink: str
    square: str  # the Unicode stand-in
    shape: Literal["square", "round", "hollow", "struck", "ringed"] = "square"


_GREEN = Style("g", "#1f9d61", "#ffffff", "🟩")
_YELLOW = Style("y", "#f2b632", "#2b2105", "🟨")
_ORANGE = Style("o", "#f5793a", "#1f0d02", "🟧")
_BLUE = Style("b", "#85c0f9", "#06192b", "🔵", "round")
_DARK = Style("x", "#50535d", "#c9ccd6", "⬛")
_LIGHT = Style("u", "#dfe2ec", "#23252c", "⬜")
_PURPLE = Style("i", "#7c5cf2", "#ffffff", "🟪", "ringed")
_STRUCK = Style("s", "#3a3c45", "#9a9eab", "❌", "struck")
HOLLOW = Style("h", "#7d8190", "#8f94a4", "🔲", "hollow")


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    name: str
    summary: str
    styles: Mapping[LetterState, Style]
    text_only: bool = False  # words in place of pictures


def _styles(in_place: Style, elsewhere: Style) -> dict[LetterState, Style]:
    return {
        Mark.IN_PLACE: in_place,
        Mark.ELSEWHERE: elsewhere,
        Mark.ABSENT: _DARK,
        Mark.UNKNOWN: _LIGHT,
        NoteMark.UNTRIED: HOLLOW,
        NoteMark.PROVEN_IN: _PURPLE,
        NoteMark.IN: _PURPLE,
        NoteMark.OUT: _STRUCK,
    }


THEMES = {
    "classic": Theme(N_("Classic"), N_("green and yellow tiles"), _styles(_GREEN, _YELLOW)),
    "contrast": Theme(
        N_("Contrast"), N_("orange squares and blue circles"), _styles(_ORANGE, _BLUE)
    ),
    "text": Theme(
        N_("Text"), N_("words only, for screen readers"), _styles(_GREEN, _YELLOW), text_only=True
    ),
}
DEFAULT_THEME = "classic"


@dataclass(frozen=True, slots=True, eq=False)
class Tiles:
    """The emojis that have been uploaded, by style and then by `tile_key`."""

    by_style: Mapping[Style, Mapping[str, str]]

    @classmethod
    def among(cls, emojis: Mapping[str, str]) -> "Tiles":
        tiles: dict[Style, dict[str, str]] = {style: {} for style in _STYLES}
        for name, (letter, style) in all_tiles(*LANGUAGES.values()).items():
            if name in emojis:
                tiles[style][letter] = emojis[name]
        return cls(tiles)


NO_TILES = Tiles({})


def theme_of(key: str | None) -> Theme:
    return THEMES[key or DEFAULT_THEME]


def tile_key(letters: str, language: Language) -> str:
    """Tiles show capitals, so Turkish has its own for i, and English's I for its dotless one."""
    return letters.replace("i", "İ").replace("ı", "i") if language.dotted_i else letters


@cache
def all_tiles(*languages: Language) -> dict[str, tuple[str, Style]]:
    """The name, letter and style of each emoji that they need, with the default theme's first."""
    letters = sorted({*"".join(tile_key(each.alphabet, each) for each in languages or [ENGLISH])})
    return {
        style.prefix + _name(letter): (letter, style)
        for style in _STYLES
        for letter in [*letters, *[BLANK] * (style is _DARK)]
    }


_STYLES = dict.fromkeys(style for theme in THEMES.values() for style in theme.styles.values())


def _name(letter: str) -> str:
    """An emoji's name may have only ASCII letters and digits."""
    return letter if letter in ascii_lowercase else "0" if letter == BLANK else f"{ord(letter):x}"
