"""Drawing a board's rows: the newest guesses in full, and earlier ones in a table."""

from collections.abc import Sequence

from bot.core.render import text
from bot.core.render.letters import LetterRenderer, renderer_for
from bot.core.render.looks import LOOKS
from bot.core.render.themes import LetterState, LetterStates, Tiles
from bot.core.service.games.boards import Board
from bot.engine import Counts, Mark, Turn, notation
from bot.messages import _, ngettext

MAX_DRAWN_ROWS = 10
MAX_TILES = 100  # Discord's apps cut a message off after about this many emojis

_MAX_LARGE_ROWS = 3
_TABLE_LINES, _TABLE_WIDTH = 11, 22
_GUESSER_NAME_LENGTH = 14


def rows(
    board: Board,
    renderer: LetterRenderer,
    states: LetterStates,
    *,
    max_tiles: int,
    table_bytes: int,
    blanks: bool = True,
    small: bool = False,
) -> str:
    """Draw the guesses, in at most `max_tiles` tiles and a table of at most `table_bytes`.

    `states` colours the letters in a mode whose clues are counts. With `blanks`, empty rows are
    drawn for the guesses that are left.
    """
    first = max(0, len(board.turns) - min(MAX_DRAWN_ROWS, max_tiles // board.length))
    # Wordle's grid keeps its size. An ending, or a game without a limit, needs the room sooner.
    is_roomy = _full_grid(board) and not board.over
    small = small or not (is_roomy or board.guess_count <= _MAX_LARGE_ROWS)
    drawn = [_row(board, i, renderer, states, small=small) for i in range(first, len(board.turns))]
    return text.lines(
        first and _earlier_guesses(board, first, renderer, table_bytes),
        *drawn,
        *(_blank_rows(board, renderer) if blanks else ()),
    )


def compact_rows(board: Board, tiles: Tiles, table_bytes: int) -> str:
    """Draw the guesses in half the usual number of tiles, so that two boards fit in a message."""
    renderer = renderer_for(board, tiles)
    return rows(board, renderer, {}, max_tiles=MAX_TILES // 2, table_bytes=table_bytes, small=True)


def _row(
    board: Board, index: int, renderer: LetterRenderer, states: LetterStates, *, small: bool = False
) -> str:
    turn = board.turns[index]
    is_described = renderer.theme.text_only and board.mode.gives_counts  # by the keyboard
    marks = [Mark.UNKNOWN] * len(turn.word) if is_described else _letter_states(turn, states)
    word = renderer.word(turn.word, marks)
    look, guesser = LOOKS[board.kind], None
    if board.credits:
        guesser = look.credit(board, index, text.name(board.credits[index], _GUESSER_NAME_LENGTH))
    if renderer.theme.text_only:
        number = board.guess_count - len(board.turns) + index + 1
        label = _("Guess {number}: {word}", number=number, word=word)
        return text.join_dots(label, _clue_in_words(turn), guesser)
    counts = f"\u2002{turn.clue[0]} · {turn.clue[1]}" if isinstance(turn.clue, Counts) else ""
    prefix = renderer.row_prefix
    if small and look.compact:
        return f"{word}{counts}\u2002{guesser or ''}".rstrip()
    if small:  # It names only its newest guesser.
        prefix, guesser = "", guesser if index == len(board.turns) - 1 else None
    return text.lines(f"{prefix}{word}{counts}", guesser and text.small(guesser))


def _letter_states(turn: Turn, states: LetterStates) -> Sequence[LetterState]:
    """Return how to colour each letter of a guess: by its marks, or else from `states`."""
    word, clue = turn
    if clue is None:
        return [Mark.UNKNOWN] * len(word)
    if not isinstance(clue, Counts):
        return clue
    if clue.in_place == len(word):
        return [Mark.IN_PLACE] * len(word)
    return [states.get(letter, Mark.UNKNOWN) for letter in word]


def _clue_in_words(turn: Turn) -> str | None:
    """Describe a clue for the text theme, or return None if the letters already describe it."""
    if isinstance(turn.clue, Counts):
        return _("Matching {matching}, In-Place {in_place}", **turn.clue._asdict())
    if turn.clue is None:
        return _("the cheat code")
    return _("nothing in place") if max(turn.clue) is Mark.UNKNOWN else None


def _blank_rows(board: Board, renderer: LetterRenderer) -> list[str]:
    blank = renderer.blank(board.length)
    if board.over or blank is None:
        return []
    limit = _full_grid(board) or 1  # Otherwise, one empty row shows the word's length.
    return [renderer.row_prefix + blank] * (limit - len(board.turns))


def _full_grid(board: Board) -> int | None:
    """Return the limit on guesses, if a phone has room for that many large rows."""
    return board.mode.limit if board.mode.words == 1 else None


def _earlier_guesses(board: Board, count: int, renderer: LetterRenderer, budget: int) -> str:
    """List the newest of the first `count` turns that fit in `budget` bytes, and count the rest."""
    newest_first = reversed(range(count))
    if renderer.theme.text_only and not board.mode.gives_counts:
        kept = text.take_fitting([_row(board, i, renderer, {}) for i in newest_first], budget)
        listing = text.lines(*reversed(kept))
    else:
        kept = text.take_fitting([_table_row(board, i) for i in newest_first], budget)
        columns = 2 if 2 * max(map(len, kept), default=0) + 2 <= _TABLE_WIDTH else 1
        kept = kept[: _TABLE_LINES * columns][::-1]
        lines = ("  ".join(kept[i : i + columns]) for i in range(0, len(kept), columns))
        listing = text.lines("```", *lines, "```")
    dropped = board.guess_count - (len(board.turns) - count) - len(kept)
    note = ngettext(
        "{count} earlier guess won't fit here.", "{count} earlier guesses won't fit here.", dropped
    )
    return text.lines(dropped and text.small(note), listing)


def _table_row(board: Board, index: int) -> str:
    word, clue = board.turns[index]
    if isinstance(clue, Counts):
        shown = f"{clue.matching}·{clue.in_place}"
    else:
        shown = notation(word, clue, board.mode.language) if clue else _("the cheat code")
    # Nothing can be escaped inside a code block, so backticks in a name are replaced.
    guesser = board.credits[index].replace("`", "'")[:8] if board.credits else ""
    return f"{board.mode.language.capitals(word)} {shown} {guesser}".rstrip()
