"""A board's rows and keyboard: in tiles if they are there, else in squares, or in letters."""

from collections.abc import Sequence
from string import ascii_lowercase

from bot.engine import (
    Clue,
    Counts,
    Mark,
    Marks,
    Turn,
    capitals,
    counted,
    known_letters,
    notation,
)
from bot.render import text
from bot.render.themes import BLANK, Theme, Tiles, TileSet, theme_of
from bot.services.boards import Board

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_LABELS = {Mark.IN_PLACE: "In place", Mark.ELSEWHERE: "In the word", Mark.ABSENT: "Ruled out"}
_ALPHABET = frozenset(ascii_lowercase)
_DRAWN_ROWS = 10  # clients cut a message off after about a hundred emojis
_CREDIT_LENGTH = 14


def rows(board: Board, tiles: Tiles, budget: int) -> str:
    """The newest guesses drawn, and earlier ones in a table of up to `budget` bytes."""
    theme, tile_set = _look(board, tiles)
    drawn = 1 if board.mode.gives_counts else _DRAWN_ROWS
    first = max(0, len(board.turns) - drawn)
    lines = [_table(board, first, budget)] if first else []
    for index in range(first, len(board.turns)):
        credit = text.name(board.credits[index], _CREDIT_LENGTH) if board.credits else ""
        lines.append(_row(index + 1, board.turns[index], credit, theme, tile_set))
    if not board.over and not theme.spoken:
        blank = tile_set[BLANK, Mark.ABSENT] if tile_set else "🔲"
        to_come = board.mode.limit - len(board.turns) if board.mode.limit else not board.turns
        lines += ["## " + " ".join([blank] * board.length)] * to_come
    return "\n".join(lines)


def keyboard(board: Board, tiles: Tiles) -> str:
    theme, tile_set = _look(board, tiles)
    known = known_letters(turn for turn in board.turns if turn.word.isalpha())
    tried = _ALPHABET.intersection("".join([word for word, clue in board.turns if clue]))
    untried = f"Untried: {' '.join(sorted(_ALPHABET - tried)).upper() or 'none'}"
    if tile_set:
        keys = [
            " ".join([tile_set[letter, known.get(letter, Mark.UNKNOWN)] for letter in row])
            for row in _KEY_ROWS
        ]
        # Always some text below, because Discord blows up a block that is emojis alone.
        keys.append("-# Type /guess or press Guess" if tried <= known.keys() else f"-# {untried}")
        return "\n".join(keys)
    lines = []
    for mark, label in _KEY_LABELS.items():
        if letters := sorted(letter for letter in known if known[letter] is mark):
            square = "" if theme.spoken else f"{theme.styles[mark].square} "
            lines.append(f"{square}{label}: {capitals(' '.join(letters))}")
    return text.lines(*lines, tried and untried)


def pattern(clue: Clue | None, theme: Theme, length: int) -> str:
    """A guess without its letters. Counts are sorted, so that they tell no positions."""
    if clue is None:
        return "🕵️ cheat code"
    if theme.spoken:
        if isinstance(clue, Counts):
            return f"Matching {clue.matching}, In-Place {clue.in_place}"
        return f"{clue.count(Mark.IN_PLACE)} in place, {clue.count(Mark.ELSEWHERE)} elsewhere"
    return "".join(theme.styles[mark].square for mark in _as_marks(clue, length))


def patterns(clues: Sequence[Clue | None], theme: Theme, length: int, most: int) -> str:
    earlier = f"-# {counted(len(clues) - most, 'earlier guess')}" if len(clues) > most else None
    return text.lines(earlier, *(pattern(clue, theme, length) for clue in clues[-most:]))


def _look(board: Board, tiles: Tiles) -> tuple[Theme, TileSet | None]:
    """There are tiles for a to z only."""
    theme = theme_of(board.theme)
    drawable = _ALPHABET.issuperset("".join([turn.word for turn in board.turns]))
    return theme, tiles.get(theme) if drawable else None


def _as_marks(clue: Clue, length: int) -> Marks:
    if not isinstance(clue, Counts):
        return clue
    found = (Mark.IN_PLACE,) * clue.in_place + (Mark.ELSEWHERE,) * (clue.matching - clue.in_place)
    return found + (Mark.ABSENT,) * (length - clue.matching)


def _row(number: int, turn: Turn, credit: str, theme: Theme, tile_set: TileSet | None) -> str:
    word, clue = turn
    if isinstance(clue, Counts):
        marks = (Mark.IN_PLACE if clue.in_place == len(word) else Mark.UNKNOWN,) * len(word)
        below = f"\n**Matching: {clue.matching}**\n**In-Place: {clue.in_place}**"
    else:
        marks, below = clue or (Mark.UNKNOWN,) * len(word), ""
    marked = clue is not None and not below
    if theme.spoken:
        said = f" `{notation(word, marks)}`" if marked else "" if clue else " (cheat code)"
        return f"Guess {number}: {capitals(word)}{said}{credit and f', by {credit}'}{below}"
    if tile_set:
        shown = " ".join([tile_set[key] for key in zip(word, marks, strict=True)])
    elif marked:
        shown = f"{' '.join([theme.styles[mark].square for mark in marks])} `{capitals(word)}`"
    else:
        shown = f"`{capitals(word)}`"
    return f"## {shown}{credit and chr(10) + '-# ' + credit}{below}"


def _table(board: Board, count: int, budget: int) -> str:
    width = len(str(count))
    lines = []
    for index in reversed(range(count)):
        word, clue = board.turns[index]
        if isinstance(clue, Counts):
            said = f"{clue.matching:^5} {clue.in_place:^5}"
        else:
            said = notation(word, clue) if clue else "cheat code "
        # Nothing can be escaped inside a code block, so a name loses what could close it.
        credit = board.credits[index].replace("`", "'")[:10] if board.credits else ""
        lines.append(f"{index + 1:>{width}} {capitals(word)} {said} {credit}".rstrip())
    kept = text.leading(lines, budget)
    heading = " " * (width + board.length + 2) + "Match Place" if board.mode.gives_counts else None
    dropped = count - len(kept)
    return text.lines(
        dropped and f"-# {counted(dropped, 'earlier guess')} won't fit here.",
        "```",
        heading,
        *reversed(kept),
        "```",
    )
