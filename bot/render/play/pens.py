"""The three ways of drawing letters: in tiles, in squares where tiles are missing, or in words."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase

from bot.engine import Mark, Mode, capitals
from bot.messages import N_, _
from bot.render import text
from bot.render.themes import BLANK, Pencil, Shade, Theme, Tiles, theme_of
from bot.services.play.boards import Board

ALPHABET = ascii_lowercase

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_LINES: dict[Shade, str] = {
    Mark.IN_PLACE: N_("In place: {letters}"),
    Mark.ELSEWHERE: N_("In the word: {letters}"),
    Pencil.PROVEN_IN: N_("In the word: {letters}"),
    Mark.ABSENT: N_("Ruled out: {letters}"),
    Pencil.IN: N_("Marked in: {letters}"),
    Pencil.OUT: N_("Marked out: {letters}"),
    Pencil.UNTRIED: N_("Untried: {letters}"),
}
_SPOKEN: dict[Shade, str] = {
    Mark.IN_PLACE: N_("{letter} in place"),
    Mark.ELSEWHERE: N_("{letter} elsewhere"),
    Mark.ABSENT: N_("{letter} absent"),
    Pencil.PROVEN_IN: N_("{letter} in the word"),
    Pencil.IN: N_("{letter} marked in"),
    Pencil.OUT: N_("{letter} marked out"),
}


class Squares:
    size = "### "  # the heading that a row is drawn as, for larger emojis

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def word(self, word: str, shades: Sequence[Shade]) -> str:
        return f"{''.join([self._square(shade) for shade in shades])} `{capitals(word)}`"

    def blank(self, length: int) -> str | None:
        return "🔲" * length

    def keyboard(self, shades: Mapping[str, Shade]) -> str:
        """Letters that aren't in `shades` are untried."""
        every = dict.fromkeys(ALPHABET if shades else "", Pencil.UNTRIED) | dict(shades)
        lines = []
        for shade, line in _KEY_LINES.items():
            if letters := sorted(letter for letter in every if every[letter] is shade):
                listed = _(line, letters=capitals(" ".join(letters)))
                lines.append(f"{self._square(shade)} {listed}".lstrip())
        return "\n".join(lines)

    def _square(self, shade: Shade) -> str:
        return self.theme.styles[shade].square


class Words(Squares):
    size = ""

    def word(self, word: str, shades: Sequence[Shade]) -> str:
        spoken = [
            _(_SPOKEN[shade], letter=capitals(letter))
            for letter, shade in zip(word, shades, strict=True)
            if shade in _SPOKEN
        ]
        return f"{capitals(word)} ({', '.join(spoken)})" if spoken else capitals(word)

    def blank(self, length: int) -> str | None:
        return None

    def _square(self, shade: Shade) -> str:
        return ""


class Tiled(Squares):
    size = "## "

    def __init__(self, theme: Theme, tiles: Mapping[Shade, Mapping[str, str]]) -> None:
        super().__init__(theme)
        self._blank = tiles[Mark.ABSENT][BLANK]
        # Beside outlined keys a dark one is hard to tell apart, so it is crossed out too.
        self._tiles = {**tiles, Mark.ABSENT: tiles.get(Pencil.OUT, tiles[Mark.ABSENT])}

    def word(self, word: str, shades: Sequence[Shade]) -> str:
        tiles = self._tiles
        return " ".join([tiles[shade][letter] for letter, shade in zip(word, shades, strict=True)])

    def blank(self, length: int) -> str | None:
        return " ".join([self._blank] * length)

    def keyboard(self, shades: Mapping[str, Shade]) -> str:
        # Where every tried letter gets a mark, the untried ones needn't be told apart further.
        untried = Pencil.UNTRIED if Pencil.UNTRIED in self._tiles else Mark.UNKNOWN
        rows = (self.word(row, [shades.get(key, untried) for key in row]) for row in _KEY_ROWS)
        return text.lines(*rows)


Pen = Squares


def pen_for(board: Board, tiles: Tiles) -> Pen:
    theme = theme_of(board.theme)
    if theme.spoken:
        return Words(theme)
    needed = {shade: tiles.get(theme.styles[shade], {}) for shade in _shades_of(board.mode)}
    letters = set("".join([turn.word for turn in board.digest + board.turns]))
    if all(needed.values()) and letters.issubset(ALPHABET):
        return Tiled(theme, needed)
    return Squares(theme)


def _shades_of(mode: Mode) -> Iterable[Shade]:
    if mode.gives_counts:
        return (*Mark, *Pencil)
    return Mark if mode.marks_every_letter else (*Mark, Pencil.UNTRIED)
