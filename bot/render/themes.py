"""How marks look, and which lettered tiles that takes."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from bot.engine import Mark

BLANK = " "


class Style(NamedTuple):
    prefix: str  # of its emojis' names, which are short because they count towards a message's size
    fill: str
    ink: str
    square: str  # the Unicode stand-in
    round: bool = False


_GREEN = Style("g", "#1f9d61", "#ffffff", "🟩")
_YELLOW = Style("y", "#f2b632", "#2b2105", "🟨")
_ORANGE = Style("o", "#f5793a", "#1f0d02", "🟧")
_BLUE = Style("b", "#85c0f9", "#06192b", "🔵", round=True)
_DARK = Style("x", "#50535d", "#c9ccd6", "⬛")
_LIGHT = Style("u", "#dfe2ec", "#23252c", "⬜")


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    summary: str
    styles: Mapping[Mark, Style]
    spoken: bool = False  # letters and words in place of pictures

    def tile_names(self) -> dict[tuple[str, Mark], str]:
        names = {
            (letter, mark): style.prefix + letter
            for mark, style in self.styles.items()
            for letter in ascii_lowercase
        }
        return names | {(BLANK, Mark.ABSENT): _DARK.prefix + "0"}


def _styles(in_place: Style, elsewhere: Style) -> dict[Mark, Style]:
    return {
        Mark.IN_PLACE: in_place,
        Mark.ELSEWHERE: elsewhere,
        Mark.ABSENT: _DARK,
        Mark.UNKNOWN: _LIGHT,
    }


THEMES = {
    "classic": Theme("green and yellow tiles", _styles(_GREEN, _YELLOW)),
    "contrast": Theme("orange squares and blue circles", _styles(_ORANGE, _BLUE)),
    "text": Theme("letters only, for screen readers", _styles(_GREEN, _YELLOW), spoken=True),
}
DEFAULT_THEME = "classic"

# One theme's emojis. `Tiles` has a theme only once its set is complete.
TileSet = Mapping[tuple[str, Mark], str]
Tiles = Mapping[Theme, TileSet]


def theme_of(key: str | None) -> Theme:
    return THEMES[key or DEFAULT_THEME]


def all_tiles() -> dict[str, tuple[str, Style]]:
    """Every emoji's name, letter and style, with the default theme's first."""
    return {
        name: (letter, theme.styles[mark])
        for theme in THEMES.values()
        for (letter, mark), name in theme.tile_names().items()
    }


def complete_sets(emojis: Mapping[str, str]) -> Tiles:
    return {
        theme: {key: emojis[name] for key, name in theme.tile_names().items()}
        for theme in THEMES.values()
        if not theme.spoken and emojis.keys() >= set(theme.tile_names().values())
    }
