"""Finding a table's heading, and which of its columns hold what."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.cogs.history.readers.cells import (
    LONGEST_CELL,
    SAMPLE_COLUMNS,
    cell_text,
    is_day,
    parse_score,
)
from bot.cogs.history.readers.results import (
    ChosenColumns,
    TableColumns,
)
from bot.errors import Refusal
from bot.sheets.opening import Row

HEADING_WITHIN = 20  # rows, since there may be a title above the heading

# Each column's labels are in order of preference. Beside a date, `#` probably just counts rows.
_ID_LABELS = ("authorid", "userid", "playerid", "discordid", "memberid")
_NAME_LABELS = (
    "player", "playername", "name", "displayname", "nickname", "user", "username", "member",
    "author", "authorname", "sender",
)  # fmt: skip
_PLAYER_LABELS = (*_NAME_LABELS, *_ID_LABELS, "id")
_DATE_LABELS = ("date", "timestamp", "datetime", "createdat")
_PUZZLE_LABELS = (
    "puzzle", "puzzlenumber", "puzzleno", "puzzle#", "wordlenumber", "wordleno", "wordle#",
    "gamenumber", "date", "wordle", "day", "number", "game", *_DATE_LABELS, "#", "no",
)  # fmt: skip
_SCORE_LABELS = ("guesses", "tries", "attempts", "score", "result")
_TEXT_LABELS = ("content", "message", "text")
_OTHER_LABELS = (
    "", "word", "answer", "weekday", "week", "month", "year", "notes", "winner", "total", "sum",
    "count", "players", "average", "avg", "mean", "median", "best", "worst",
)  # fmt: skip
_NOT_NAMES = {*_PLAYER_LABELS, *_PUZZLE_LABELS, *_SCORE_LABELS, *_TEXT_LABELS, *_OTHER_LABELS}
_SOME_DATE = re.compile(r"[ _]date$", re.IGNORECASE)


class Columns(NamedTuple):
    """The index of each column that a heading names."""

    id: int | None
    player: int | None
    puzzle: int | None
    score: int | None
    date: int | None
    text: int | None

    @property
    def is_list(self) -> bool:
        return None not in (self.player, self.puzzle, self.score)

    @property
    def is_chat(self) -> bool:
        return None not in (self.player, self.text)


def find_heading(rows: Sequence[Row], name: str, *, can_ask: bool = False) -> int:
    """Return the index of the heading among a file's first rows, and refuse a file with none."""
    for index, row in enumerate(rows):
        if columns_of(row).is_list or columns_of(row).is_chat:
            return index
    # A title can look like the heading of a grid, so take the widest, and of those the lowest.
    first_score = next((i for i, row in enumerate(rows) if any(map(parse_score, row))), len(rows))
    grids = [(len(grid_columns(row)), i) for i, row in enumerate(rows[: first_score + 1])]
    width, index = max(grids, default=(0, 0))
    if width:
        return index
    widths = [sum(bool(cell.strip()) for cell in row) for row in rows[: first_score + 1]]
    if can_ask and first_score < len(rows) and max(widths) > 1:
        return widths.index(max(widths))
    raise Refusal(
        "{name} is neither a chat export (DiscordChatExporter or WhatsApp) nor a table with "
        "headings that I know. A list needs `player`, `date` or `puzzle`, and `score`. A grid "
        "needs `date` and the players' names, or `player` and the dates, but not both `date` and "
        "`player`.",
        name=name,
    )


def describe(heading: Row, first: Sequence[str], chosen: ChosenColumns | None) -> TableColumns:
    """List a table's columns. One lone column of scores may as well be of anything else."""
    _id, player, puzzle, score, *_ = columns_of(heading)
    if not chosen and player is not None and puzzle is not None and score is not None:
        chosen = ChosenColumns(player, puzzle, score)
    examples = [f"{cell_text(heading, i)}: {cell_text(first, i)}" for i in range(len(heading))]
    is_grid = len(grid_columns(heading)) > 1 or (len(heading) == 2 and grid_columns(heading))
    return TableColumns(examples[:SAMPLE_COLUMNS], chosen, bool(chosen or is_grid))


def label_of(cell: str) -> str:
    """Return a heading's cell in the form that the labels have: `Author_ID` as `authorid`."""
    return re.sub(r"\(.*\)|[^\w#]|_", "", cell[:LONGEST_CELL]).lower()


def columns_of(heading: Row) -> Columns:
    """Find the columns. If there is none of IDs, the player's column serves as both."""
    labels = list(map(label_of, heading))
    if "date" not in labels:  # One such as `Message Date` then says more than a `Day` or a `#`.
        labels = [
            "date" if _SOME_DATE.search(cell[-9:]) else each
            for cell, each in zip(heading, labels, strict=True)
        ]

    def find(wanted: Iterable[str]) -> int | None:
        return next((labels.index(label) for label in wanted if label in labels), None)

    kinds = (_PLAYER_LABELS, _PUZZLE_LABELS, _SCORE_LABELS, _DATE_LABELS, _TEXT_LABELS)
    return Columns(find(_ID_LABELS + _PLAYER_LABELS), *map(find, kinds))


def grid_columns(heading: Row) -> list[int]:
    """Return the columns of scores in a grid, whose heading names either players or days."""
    columns = columns_of(heading)
    if columns.score is not None or (columns.player is None) == (columns.puzzle is None):
        return []
    if columns.puzzle is None:
        return [index for index in range(len(heading)) if is_day(cell_text(heading, index))]
    # A name of only emoji has an empty label.
    return [
        index
        for index, cell in enumerate(heading)
        if cell.strip() and (not label_of(cell) or label_of(cell) not in _NOT_NAMES)
    ]
