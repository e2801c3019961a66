"""Drawing letters as emoji tiles, as coloured squares, or described in words."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from textwrap import wrap

from bot.core.render.themes import BLANK, LetterState, NoteMark, Theme, Tiles, theme_of, tile_key
from bot.core.service.games.boards import Board
from bot.engine import MODES, Language, Mark, Mode
from bot.messages import N_, _

# A phone that is 360 px wide has room for this many tiles in a line. Cinco's counts take two.
_MAX_LARGE_TILES = 7
_MAX_SPACED_TILES = 9
_MAX_TILES_A_LINE = 10
_COUNTS_WIDTH = 2
_KEYBOARD_LINES: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("In place: {letters}"),
    Mark.ELSEWHERE: N_("In the word: {letters}"),
    NoteMark.PROVEN_IN: N_("In the word: {letters}"),
    Mark.ABSENT: N_("Ruled out: {letters}"),
    NoteMark.IN: N_("You marked as in the word: {letters}"),
    NoteMark.OUT: N_("You marked as not in it: {letters}"),
    NoteMark.UNTRIED: N_("Not tried yet: {letters}"),
}
_STATE_PHRASES: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("{letter} in place"),
    Mark.ELSEWHERE: N_("{letter} in the wrong spot"),
    Mark.ABSENT: N_("{letter} not in the word"),
}


class LetterRenderer:
    """Letters as Unicode squares, which are the fallback when tiles are missing."""

    large_prefix = "### "  # a Markdown heading, in which Discord draws emojis larger

    def __init__(
        self, theme: Theme, mode: Mode = MODES["wordle"], *, foreign: bool = False
    ) -> None:
        self._alphabet = "" if foreign else mode.language.alphabet
        self.theme, self.language = theme, mode.language
        width = mode.length + _COUNTS_WIDTH if mode.gives_counts else mode.length
        self.row_prefix = self.large_prefix if width <= _MAX_LARGE_TILES else ""
        self._gap = " " if width <= _MAX_SPACED_TILES else ""

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        """Draw a word, given the state of each of its letters."""
        squares = "".join([self._square(state) for state in states])
        return f"{squares} `{self.language.capitals(word)}`"

    def blank(self, length: int) -> str | None:
        """Draw an empty row, or return None if this renderer shows no empty rows."""
        return "🔲" * length

    def keyboard(self, states: Mapping[str, LetterState], extra_letters: str = "") -> str:
        """Draw what is known of each letter. Letters that aren't in `states` are untried."""
        letters = self._alphabet + extra_letters
        every = dict.fromkeys(letters if states else "", NoteMark.UNTRIED) | dict(states)
        lines = []
        for state, line in _KEYBOARD_LINES.items():
            keys = sorted(letter for letter in every if every[letter] is state)
            if keys:
                listed = _(line, letters=self.language.capitals(" ".join(keys)))
                lines.append(f"{self._square(state)} {listed}".lstrip())
        return "\n".join(lines)

    def _square(self, state: LetterState) -> str:
        return self.theme.styles[state].square


class TextOnlyRenderer(LetterRenderer):
    large_prefix = ""

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        descriptions = [
            _(_STATE_PHRASES[state], letter=self.language.capitals(letter))
            for letter, state in zip(word, states, strict=True)
            if state in _STATE_PHRASES
        ]
        shown = self.language.capitals(word)
        return f"{shown} ({', '.join(descriptions)})" if descriptions else shown

    def blank(self, length: int) -> str | None:
        return None

    def _square(self, state: LetterState) -> str:
        return ""


class TilesRenderer(LetterRenderer):
    """Letters as the emoji tiles that the bot has uploaded."""

    large_prefix = "## "

    def __init__(
        self, theme: Theme, mode: Mode, tiles: Mapping[LetterState, Mapping[str, str]]
    ) -> None:
        super().__init__(theme, mode)
        self._blank = tiles[Mark.ABSENT][BLANK]
        # A key looks the same in every game. A dark one would be hard to tell from an untried one.
        self._key_tiles = {**tiles, Mark.ABSENT: tiles[NoteMark.OUT]}
        self._tiles = self._key_tiles if mode.gives_counts else tiles
        self._keys = set.intersection(*map(set, tiles.values()))

    def can_draw(self, letters: str) -> bool:
        return self._keys.issuperset(tile_key(letters, self.language))

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        tiles, keys = self._tiles, tile_key(word, self.language)
        return self._gap.join([tiles[state][key] for key, state in zip(keys, states, strict=True)])

    def blank(self, length: int) -> str | None:
        return self._gap.join([self._blank] * length)

    def keyboard(self, states: Mapping[str, LetterState], extra_letters: str = "") -> str:
        keys = tile_key("".join(states), self.language)
        tried = {
            ord(key): self._key_tiles[state].get(key)  # notes may name a letter that has no tile
            for key, state in zip(keys, states.values(), strict=True)
        }
        return _layout(self.language, extra_letters).translate(self._untried_keys | tried)

    @cached_property
    def _untried_keys(self) -> dict[int, str | None]:
        return {ord(key): self._tiles[NoteMark.UNTRIED][key] for key in self._keys}


def renderer_for(board: Board, tiles: Tiles) -> LetterRenderer:
    """Return the renderer for a board's theme, falling back to squares if a letter has no tile."""
    theme = theme_of(board.theme)
    if theme.text_only:
        return TextOnlyRenderer(theme, board.mode, foreign=board.foreign)
    tiled = _tiles_renderer(theme, board.mode.key, tiles)
    used = "".join([turn.word for turn in board.informative_turns + board.turns])
    if tiled and tiled.can_draw(used + board.extra_letters) and not board.foreign:
        return tiled
    return LetterRenderer(theme, board.mode, foreign=board.foreign)


@lru_cache(maxsize=64)
def _tiles_renderer(theme: Theme, mode_key: str, tiles: Tiles) -> TilesRenderer | None:
    """Return a tile renderer, or None until the mode's whole alphabet has been uploaded."""
    mode = MODES[mode_key]
    needed = {state: tiles.by_style.get(style, {}) for state, style in theme.styles.items()}
    if BLANK not in needed[Mark.ABSENT]:
        return None
    renderer = TilesRenderer(theme, mode, needed)
    return renderer if renderer.can_draw(mode.language.alphabet) else None


@lru_cache(maxsize=64)
def _layout(language: Language, extra_letters: str) -> str:
    """Return the keyboard's rows. Keys that a phone has no room for go into a row of their own."""
    rows = [row[:_MAX_TILES_A_LINE] for row in language.keyboard]
    rest = "".join(row[_MAX_TILES_A_LINE:] for row in language.keyboard) + extra_letters
    return tile_key("\n".join(rows + wrap(rest, _MAX_TILES_A_LINE)), language)
