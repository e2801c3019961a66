"""A board's rows: the newest guesses drawn, and earlier ones in a table."""

from collections.abc import Mapping, Sequence

from bot.engine import Counts, Mark, Turn, notation
from bot.messages import _, ngettext
from bot.render import text
from bot.render.letters import LetterRenderer
from bot.render.themes import LetterState
from bot.services.play.boards import Board

DRAWN_ROWS = 10
MOST_TILES = 100  # after about which clients cut a message off
LARGE_ROWS = 6  # with more, they are drawn smaller, to leave room for the keyboard on a phone

_CREDIT_LENGTH = 14


def rows(
    board: Board,
    renderer: LetterRenderer,
    states: Mapping[str, LetterState],
    *,
    tiles: int,
    table_bytes: int,
    blanks: bool = True,
) -> str:
    """`shades` colours the letters of a game whose clues don't."""
    first = max(0, len(board.turns) - min(DRAWN_ROWS, tiles // board.length))
    drawn = [_row(board, index, renderer, states) for index in range(first, len(board.turns))]
    labelled = board.mode.gives_counts and drawn and not renderer.theme.text_only
    return text.lines(
        first and _earlier(board, first, renderer, table_bytes),
        labelled and text.small(_("After each guess: Matching · In-Place")),
        *drawn,
        *(_rows_to_come(board, renderer) if blanks else ()),
    )


def _row(
    board: Board, index: int, renderer: LetterRenderer, states: Mapping[str, LetterState]
) -> str:
    turn = board.turns[index]
    word = renderer.word(turn.word, _states_in(turn, states))
    credit = text.name(board.credits[index], _CREDIT_LENGTH) if board.credits else None
    if renderer.theme.text_only:
        number = board.made - len(board.turns) + index + 1
        return text.dotted(
            _("Guess {number}: {word}", number=number, word=word), _spoken_clue(turn), credit
        )
    counts = f"\u2002{turn.clue[0]} · {turn.clue[1]}" if isinstance(turn.clue, Counts) else ""
    size = renderer.size if board.made <= LARGE_ROWS else ""
    return text.lines(f"{size}{word}{counts}", credit and text.small(credit))


def _states_in(turn: Turn, states: Mapping[str, LetterState]) -> Sequence[LetterState]:
    word, clue = turn
    if clue is None:
        return [Mark.UNKNOWN] * len(word)
    if not isinstance(clue, Counts):
        return clue
    if clue.in_place == len(word):
        return [Mark.IN_PLACE] * len(word)
    return [states.get(letter, Mark.UNKNOWN) for letter in word]


def _spoken_clue(turn: Turn) -> str | None:
    if isinstance(turn.clue, Counts):
        return _("Matching {matching}, In-Place {in_place}", **turn.clue._asdict())
    if turn.clue is None:
        return _("the cheat code")
    return _("nothing in place") if max(turn.clue) is Mark.UNKNOWN else None


def _rows_to_come(board: Board, renderer: LetterRenderer) -> list[str]:
    blank = renderer.blank(board.length)
    if board.over or blank is None:
        return []
    limit = board.mode.limit or 1  # without one, a single empty row shows the word's length
    return [renderer.size + blank] * (limit - len(board.turns))


def _earlier(board: Board, count: int, renderer: LetterRenderer, budget: int) -> str:
    newest_first = reversed(range(count))
    if renderer.theme.text_only:
        kept = text.leading([_row(board, index, renderer, {}) for index in newest_first], budget)
        listing = text.lines(*reversed(kept))
    else:
        kept = text.leading([_table_row(board, index) for index in newest_first], budget)
        listing = text.lines("```", _table_heading(board), *reversed(kept), "```")
    dropped = board.made - (len(board.turns) - count) - len(kept)
    apology = ngettext(
        "{count} earlier guess won't fit here.", "{count} earlier guesses won't fit here.", dropped
    )
    return text.lines(dropped and text.small(apology), listing)


def _table_heading(board: Board) -> str:
    clue = _("Matching In-Place") if board.mode.gives_counts else _("In place")
    return " " * (board.length + 1) + clue


def _table_row(board: Board, index: int) -> str:
    word, clue = board.turns[index]
    if isinstance(clue, Counts):
        said = f"{clue.matching:^8} {clue.in_place:^8}"
    else:
        said = notation(word, clue, board.mode.language) if clue else _("the cheat code")
    # Nothing can be escaped inside a code block, so a name loses what could close it.
    credit = board.credits[index].replace("`", "'")[:8] if board.credits else ""
    return f"{board.mode.language.capitals(word)} {said} {credit}".rstrip()
