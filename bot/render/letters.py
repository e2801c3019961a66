"""This module draws letters as emoji tiles, as coloured squares, or described in words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from bot.engine import MODES, Mark, Mode
from bot.messages import N_, _
from bot.render.themes import BLANK, LetterState, NoteMark, Theme, Tiles, theme_of, tile_key
from bot.services.play.boards import Board

_MAX_LARGE_LENGTH = 6  # a longer word doesn't fit on a phone as a heading
_MAX_SPACED_KEYS = 10  # a longer keyboard row fits on a phone only without spaces
_KEYBOARD_LINES: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("In place: {letters}"),
    Mark.ELSEWHERE: N_("In the word: {letters}"),
    NoteMark.PROVEN_IN: N_("In the word: {letters}"),
    Mark.ABSENT: N_("Ruled out: {letters}"),
    NoteMark.IN: N_("Marked in: {letters}"),
    NoteMark.OUT: N_("Marked out: {letters}"),
    NoteMark.UNTRIED: N_("Untried: {letters}"),
}
_STATE_PHRASES: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("{letter} in place"),
    Mark.ELSEWHERE: N_("{letter} elsewhere"),
    Mark.ABSENT: N_("{letter} absent"),
    NoteMark.PROVEN_IN: N_("{letter} in the word"),
    NoteMark.IN: N_("{letter} marked in"),
    NoteMark.OUT: N_("{letter} marked out"),
}


class LetterRenderer:
    """This class draws letters with Unicode squares, as the fallback when tiles are missing."""

    large_prefix = "### "  # a Markdown heading, in which Discord draws emojis larger

    def __init__(
        self, theme: Theme, mode: Mode = MODES["wordle"], *, foreign: bool = False
    ) -> None:
        self._alphabet = "" if foreign else mode.language.alphabet
        self.theme, self.language = theme, mode.language
        self.row_prefix = self.large_prefix if mode.length <= _MAX_LARGE_LENGTH else ""

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        """Draw a word, given the state of each of its letters."""
        squares = "".join([self._square(state) for state in states])
        return f"{squares} `{self.language.capitals(word)}`"

    def blank(self, length: int) -> str | None:
        """Draw an empty row, or return None if this renderer shows no empty rows."""
        return "🔲" * length

    def keyboard(self, states: Mapping[str, LetterState]) -> str:
        """Draw what is known of each letter. Letters that aren't in `states` are untried."""
        every = dict.fromkeys(self._alphabet if states else "", NoteMark.UNTRIED) | dict(states)
        lines = []
        for state, line in _KEYBOARD_LINES.items():
            letters = sorted(letter for letter in every if every[letter] is state)
            if letters:
                listed = _(line, letters=self.language.capitals(" ".join(letters)))
                lines.append(f"{self._square(state)} {listed}".lstrip())
        return "\n".join(lines)

    def _square(self, state: LetterState) -> str:
        return self.theme.styles[state].square


class TextOnlyRenderer(LetterRenderer):
    """This class describes letters in words, for screen readers."""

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
    """This class draws each letter as one of the emoji tiles that the bot has uploaded."""

    large_prefix = "## "

    def __init__(
        self, theme: Theme, mode: Mode, tiles: Mapping[LetterState, Mapping[str, str]]
    ) -> None:
        super().__init__(theme, mode)
        self._blank = tiles[Mark.ABSENT][BLANK]
        # A dark tile is hard to tell from the outlined ones, so use the crossed-out one if present.
        self._tiles = {**tiles, Mark.ABSENT: tiles.get(NoteMark.OUT, tiles[Mark.ABSENT])}
        self._keys = set.intersection(*map(set, tiles.values()))
        # In a mode that marks every tried letter, only the untried ones are unknown.
        self._untried = NoteMark.UNTRIED if NoteMark.UNTRIED in tiles else Mark.UNKNOWN

    def can_draw(self, letters: str) -> bool:
        return self._keys.issuperset(tile_key(letters, self.language))

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        tiles, keys = self._tiles, tile_key(word, self.language)
        return " ".join([tiles[state][key] for key, state in zip(keys, states, strict=True)])

    def blank(self, length: int) -> str | None:
        return " ".join([self._blank] * length)

    def keyboard(self, states: Mapping[str, LetterState]) -> str:
        keys = tile_key("".join(states), self.language)
        tried = {
            ord(key): self._tiles[state].get(key)  # notes may name a letter that has no tile
            for key, state in zip(keys, states.values(), strict=True)
        }
        return self._layout.translate(self._untried_keys | tried)

    @cached_property
    def _layout(self) -> str:
        rows = self.language.keyboard
        gap = " " if max(map(len, rows)) <= _MAX_SPACED_KEYS else ""
        return tile_key("\n".join(map(gap.join, rows)), self.language)

    @cached_property
    def _untried_keys(self) -> dict[int, str | None]:
        return {ord(key): self._tiles[self._untried][key] for key in self._keys}


def renderer_for(board: Board, tiles: Tiles) -> LetterRenderer:
    """Return the renderer for a board's theme, falling back to squares if a letter has no tile."""
    theme = theme_of(board.theme)
    if theme.text_only:
        return TextOnlyRenderer(theme, board.mode, foreign=board.foreign)
    tiled = _tiles_renderer(theme, board.mode.key, tiles)
    used = "".join([turn.word for turn in board.informative_turns + board.turns])
    if tiled and tiled.can_draw(used) and not board.foreign:
        return tiled
    return LetterRenderer(theme, board.mode, foreign=board.foreign)


@lru_cache(maxsize=64)
def _tiles_renderer(theme: Theme, mode_key: str, tiles: Tiles) -> TilesRenderer | None:
    """Return a tile renderer, or None until the mode's whole alphabet has been uploaded."""
    mode = MODES[mode_key]
    needed = {
        state: tiles.by_style.get(theme.styles[state], {}) for state in _possible_states(mode)
    }
    if BLANK not in needed[Mark.ABSENT]:
        return None
    renderer = TilesRenderer(theme, mode, needed)
    return renderer if renderer.can_draw(mode.language.alphabet) else None


def _possible_states(mode: Mode) -> Iterable[LetterState]:
    """Return the states that a letter can have in this mode, each of which needs its tiles."""
    if mode.gives_counts:
        return (*Mark, *NoteMark)
    return Mark if mode.marks_every_letter else (*Mark, NoteMark.UNTRIED)
