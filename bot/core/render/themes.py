"""Defining how letters look in each theme, and which emoji tiles that takes."""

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
    """A way to colour a letter that `Mark` has no value for.

    Most are for Cinco, whose clues mark no letters, so that its colours come from the player's
    notes and from deduction.
    """

    PROVEN_IN = auto()  # the clues prove it is in; not yellow, which means "in the wrong place"
    IN = auto()  # the player's notes say, or imply, that it is in the word
    OUT = auto()  # the player's notes say, or imply, that it is not
    UNTRIED = auto()  # no guess has used it


LetterState = Mark | NoteMark
LetterStates = Mapping[str, LetterState]  # by letter


class Style(NamedTuple):
    """One look for a tile. Each style needs an emoji for every letter."""

    prefix: str  # starts its emojis' names; short, because they count towards a message's size
    fill: str
    text_colour: str
    square: str  # the Unicode emoji that is shown when there are no tiles
    shape: Literal["square", "round", "hollow", "struck", "ringed"] = "square"


_GREEN = Style("g", "#1f9d61", "#ffffff", "🟩")
_YELLOW = Style("y", "#f2b632", "#2b2105", "🟨")
_ORANGE = Style("o", "#f5793a", "#1f0d02", "🟧")
_BLUE = Style("b", "#85c0f9", "#06192b", "🔵", "round")
_DARK = Style("x", "#50535d", "#c9ccd6", "⬛")
_LIGHT = Style("u", "#dfe2ec", "#23252c", "⬜")
_PURPLE = Style("i", "#7c5cf2", "#ffffff", "🟪", "ringed")
_STRUCK = Style("s", "#3a3c45", "#9a9eab", "❌", "struck")
_HOLLOW = Style("h", "#9498a8", "#e4e6ee", "🔲", "hollow")


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    name: str
    summary: str
    styles: Mapping[LetterState, Style]
    text_only: bool = False  # whether marks are given in words instead of pictures


def _styles(in_place: Style, elsewhere: Style) -> dict[LetterState, Style]:
    return {
        Mark.IN_PLACE: in_place,
        Mark.ELSEWHERE: elsewhere,
        Mark.ABSENT: _DARK,
        Mark.UNKNOWN: _LIGHT,
        NoteMark.UNTRIED: _HOLLOW,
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
    def from_emojis(cls, emojis: Mapping[str, str]) -> "Tiles":
        """Pick the tiles out of the application's emojis, which are given by name."""
        tiles: dict[Style, dict[str, str]] = {style: {} for style in _STYLES}
        for name, (letter, style) in all_tiles(*LANGUAGES.values()).items():
            if name in emojis:
                tiles[style][letter] = emojis[name]
        return cls(tiles)


NO_TILES = Tiles({})


def theme_of(key: str | None) -> Theme:
    return THEMES[key or DEFAULT_THEME]


def tile_key(letters: str, language: Language) -> str:
    """Return the keys of the tiles for some letters, which differ from them only in Turkish.

    Tiles show capitals, so Turkish i has a tile of its own, İ, and dotless ı uses English's I.
    """
    return letters.replace("i", "İ").replace("ı", "i") if language.dotted_i else letters


@cache
def all_tiles(*languages: Language) -> dict[str, tuple[str, Style]]:
    """Return the letter and style of each emoji that the languages need, by the emoji's name.

    The default theme's emojis come first. With no languages given, it returns English's.
    """
    letters = sorted({*"".join(tile_key(each.alphabet, each) for each in languages or [ENGLISH])})
    return {
        style.prefix + _emoji_suffix(letter): (letter, style)
        for style in _STYLES
        for letter in ([*letters, BLANK] if style is _DARK else letters)
    }


_STYLES = dict.fromkeys(style for theme in THEMES.values() for style in theme.styles.values())


def _emoji_suffix(letter: str) -> str:
    """Return the letter's part of an emoji's name, which may have only ASCII letters and digits."""
    if letter == BLANK:
        return "0"
    return letter if letter in ascii_lowercase else f"{ord(letter):x}"
