"""The three ways of drawing letters: in tiles, in squares where tiles are missing, or in words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from bot.engine import MODES, Mark, Mode
from bot.messages import N_, _
from bot.render.themes import BLANK, LetterState, NoteMark, Theme, Tiles, theme_of, tile_key
from bot.services.play.boards import Board

_LONGEST_LARGE = 6  # letters that fit a phone as a heading
_WIDEST_SPACED = 10  # keys that fit one with spaces between
_KEY_LINES: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("In place: {letters}"),
    Mark.ELSEWHERE: N_("In the word: {letters}"),
    NoteMark.PROVEN_IN: N_("In the word: {letters}"),
    Mark.ABSENT: N_("Ruled out: {letters}"),
    NoteMark.IN: N_("Marked in: {letters}"),
    NoteMark.OUT: N_("Marked out: {letters}"),
    NoteMark.UNTRIED: N_("Untried: {letters}"),
}
_SPOKEN: dict[LetterState, str] = {
    Mark.IN_PLACE: N_("{letter} in place"),
    Mark.ELSEWHERE: N_("{letter} elsewhere"),
    Mark.ABSENT: N_("{letter} absent"),
    NoteMark.PROVEN_IN: N_("{letter} in the word"),
    NoteMark.IN: N_("{letter} marked in"),
    NoteMark.OUT: N_("{letter} marked out"),
}


class LetterRenderer:
    heading = "### "  # that a row is drawn as, for larger emojis

    def __init__(
        self, theme: Theme, mode: Mode = MODES["wordle"], *, foreign: bool = False
    ) -> None:
        self._alphabet = "" if foreign else mode.language.alphabet
        self.theme, self.language = theme, mode.language
        self.size = self.heading if mode.length <= _LONGEST_LARGE else ""

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        return (
            f"{''.join([self._square(state) for state in states])} `{self.language.capitals(word)}`"
        )

    def blank(self, length: int) -> str | None:
        return "🔲" * length

    def keyboard(self, states: Mapping[str, LetterState]) -> str:
        """Letters that aren't in `shades` are untried."""
        every = dict.fromkeys(self._alphabet if states else "", NoteMark.UNTRIED) | dict(states)
        lines = []
        for state, line in _KEY_LINES.items():
            if letters := sorted(letter for letter in every if every[letter] is state):
                listed = _(line, letters=self.language.capitals(" ".join(letters)))
                lines.append(f"{self._square(state)} {listed}".lstrip())
        return "\n".join(lines)

    def _square(self, state: LetterState) -> str:
        return self.theme.styles[state].square


class WordsRenderer(LetterRenderer):
    heading = ""

    def word(self, word: str, states: Sequence[LetterState]) -> str:
        descriptions = [
            _(_SPOKEN[state], letter=self.language.capitals(letter))
            for letter, state in zip(word, states, strict=True)
            if state in _SPOKEN
        ]
        return (
            f"{self.language.capitals(word)} ({', '.join(descriptions)})"
            if descriptions
            else self.language.capitals(word)
        )

    def blank(self, length: int) -> str | None:
        return None

    def _square(self, state: LetterState) -> str:
        return ""


class TilesRenderer(LetterRenderer):
    heading = "## "

    def __init__(
        self, theme: Theme, mode: Mode, tiles: Mapping[LetterState, Mapping[str, str]]
    ) -> None:
        super().__init__(theme, mode)
        self._blank = tiles[Mark.ABSENT][BLANK]
        # Beside outlined keys a dark one is hard to tell apart, so it is crossed out too.
        self._tiles = {**tiles, Mark.ABSENT: tiles.get(NoteMark.OUT, tiles[Mark.ABSENT])}
        self._keys = set.intersection(*map(set, tiles.values()))
        # Where every tried letter gets a mark, the untried ones needn't be told apart further.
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
        return self._layout.translate(self._fresh_keys | tried)

    @cached_property
    def _layout(self) -> str:
        rows = self.language.keyboard
        gap = " " if max(map(len, rows)) <= _WIDEST_SPACED else ""
        return tile_key("\n".join(map(gap.join, rows)), self.language)

    @cached_property
    def _fresh_keys(self) -> dict[int, str | None]:
        return {ord(key): self._tiles[self._untried][key] for key in self._keys}


def renderer_for(board: Board, tiles: Tiles) -> LetterRenderer:
    theme = theme_of(board.theme)
    if theme.text_only:
        return WordsRenderer(theme, board.mode, foreign=board.foreign)
    tiled = _tiled(theme, board.mode.key, tiles)
    used = "".join([turn.word for turn in board.informative_turns + board.turns])
    if tiled and tiled.can_draw(used) and not board.foreign:
        return tiled
    return LetterRenderer(theme, board.mode, foreign=board.foreign)


@lru_cache(maxsize=64)
def _tiled(theme: Theme, mode_key: str, tiles: Tiles) -> TilesRenderer | None:
    """None until the whole alphabet has been uploaded."""
    mode = MODES[mode_key]
    needed = {state: tiles.by_style.get(theme.styles[state], {}) for state in _states_of(mode)}
    if BLANK not in needed[Mark.ABSENT]:
        return None
    renderer = TilesRenderer(theme, mode, needed)
    return renderer if renderer.can_draw(mode.language.alphabet) else None


def _states_of(mode: Mode) -> Iterable[LetterState]:
    if mode.gives_counts:
        return (*Mark, *NoteMark)
    return Mark if mode.marks_every_letter else (*Mark, NoteMark.UNTRIED)
