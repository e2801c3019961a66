"""What the day's picture shows, in a form that the worker can draw, and in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.cogs.channel.service.boards import Grid
from bot.core.codes import Outcome
from bot.core.render import results, text
from bot.engine import Mark, Mode
from bot.engine.marks import Clue, Marks, mark

_LETTERED_ROWS = 8


class Sketch(NamedTuple):
    player_id: int
    avatar: bytes | None
    rows: list[Marks]
    words: list[str]  # empty unless the viewer may see letters
    score: str
    is_best: bool


class Band(NamedTuple):
    """The sketches of one daily."""

    title: str
    length: int
    sketches: list[Sketch]


def band(
    title: str, mode: Mode, grids: Sequence[Grid], avatars: Mapping[int, bytes], secret: str = ""
) -> Band:
    """Sketch some boards. With the secret, they have their letters, each in its true colour."""

    def marks(word: str, clue: Clue | None) -> Marks:
        if clue is None:
            return (Mark.UNKNOWN,) * mode.length
        return mark(word, secret) if secret else results.unlettered(clue, mode.length)

    def sketch(grid: Grid) -> Sketch:
        turns = grid.turns[-_LETTERED_ROWS:] if secret else grid.turns
        has_letters = secret and not mode.language.is_foreign(secret)
        won = grid.outcome == Outcome.WON and not grid.cheated
        return Sketch(
            grid.player_id,
            avatars.get(grid.player_id),
            rows=[marks(*turn) for turn in turns],
            words=[mode.language.capitals(turn.word) for turn in turns if has_letters],
            score=str(grid.guess_count) if won else "X",
            is_best=won and not secret and grid.guess_count == grids[0].guess_count,
        )

    return Band(title, mode.length, list(map(sketch, grids)))


def score(grid: Grid) -> str:
    return results.score(grid.outcome, grid.guess_count, cheated=grid.cheated)


def in_words(grid: Grid, mode: Mode) -> str:
    """Return a board's last guesses on one line."""
    words = [turn.word for turn in grid.turns[-_LETTERED_ROWS:]]
    earlier = ["…"] * (grid.guess_count > len(words))
    return mode.language.capitals(" → ".join(earlier + words))


def listed(grid: Grid) -> str:
    return text.join_dots(f"**{text.name(grid.name, 16)}**", score(grid))
